// ${notice}
// tests/abi/facts.c defines the macros.
% for fact in standard:
${fact};
% endfor

#ifndef FOREIGN_HEADER
% for fact in extensions:
${fact};
% endfor
% for index, slot in enumerate(slot for table in spec.abi.all_tables for slot in table.slots):
  % if slot.function:
FIELD(ur_extended_dditable_t, ${slot.path}, ${index * 8}, __typeof__(&${slot.function}));
  % endif
% endfor
VALUE(sizeof(ur_dditable_t), ${sum(len(table.slots) for table in spec.abi.tables) * 8});
#endif
