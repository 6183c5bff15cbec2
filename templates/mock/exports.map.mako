# ${notice}
{
  global:
    urMock*;
% for table in spec.abi.all_tables:
    ${table.getter};
% endfor
  local:
    *;
};
