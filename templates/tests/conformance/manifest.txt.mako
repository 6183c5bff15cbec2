${"#"} ${notice}
% for heading, names in groups.items():

${heading}
  % for name in names:
  ${name}
  % endfor
% endfor
