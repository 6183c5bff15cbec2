# ${notice}
${spec.abi.symbol_version} {
  global:
    urPrintFunctionParams;
% for name in (name for name in is_extension if not is_extension[name]):
    ${name};
% endfor
  local:
    *;
};

${spec.abi.extension_symbol_version} {
  global:
% for name in (name for name in is_extension if is_extension[name]):
    ${name};
% endfor
    # What the loader offers its tools.
    urchin[A-Z]*;
};
