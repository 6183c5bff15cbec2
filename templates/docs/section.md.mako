<%!
# Mako takes ## at the start of a line for a comment.
h2, h3 = "##", "###"
%>\
<%def name="members(members)">\
% for member in members:

${"{.members}\n" if loop.first else ""}\
`${member.name}`${f" [{md(', '.join(traits))}]{{.traits}}" if (traits := headers.member_traits(member)) else ""}
: ${md(member.doc, 2)}
% endfor
</%def>\
<%def name="heading(declaration)">\

${h3} {define}`${declaration.name}`${" [experimental]{.badge}" if section.experimental else ""}

${md(declaration.doc)}
</%def>\
<%def name="group(title, declarations)">\
% if declarations:

${h2} ${title}
% endif
% for declaration in declarations:
${heading(declaration)}\
${caller.body(declaration)}\
% endfor
</%def>\
<!-- ${notice} -->
# ${md(section.title)}
% if section.experimental:

```{warning}
This part is experimental: another release of oneAPI may change it.
```
% elif section.extension:

```{note}
Only Urchin has this part.
```
% endif

${md(section.doc)}
<%self:group title="Handles" declarations="${within(section, spec.handles.values())}" args="handle">\

${f"It belongs to a `{handle.parent}`. " if handle.parent else ""}\
Validation answers a released one with `${handle.invalid}`.
</%self:group>\
<%self:group title="Functions" declarations="${within(section, spec.functions.values())}" args="function">\

```{prototype}
${prototype(function)}
```
${members(function.params)}\
  % if function.rules:

{.label}
Rules, in the order in which they are checked

{.rules}
  % endif
  % for rule in function.rules:
- ${md(rule.text, 2)}${" SYCL programs are spared this check." if rule.except_for_sycl else ""}\
${f" Otherwise `{rule.result}`." if rule.result else ""}\
${f" Not checked: {md(rule.unchecked, 2)}" if rule.unchecked and rule.unchecked != rule.text else " Not checked." if rule.unchecked else ""}
  {rule}`${rule.id}`
  % endfor
  % if function.ensures:

{.label}
After a successful call

{.rules}
  % endif
  % for promise in function.ensures:
- ${md(promise.doc, 2)}
  {promise}`${promise.id}`
  % endfor

{.facts}
Results
: ${"".join(f"`{result}`, " for result in function.results if result not in common_results)}\
[those of any function](#common-results).

Threads
: ${md(headers.thread_safety(function))}
  % if has_support(function.name):

Backends
: ${support_note(spec, function.name)}
  % endif
</%self:group>\
<%self:group title="Records" declarations="${within(section, spec.records.values())}" args="record">\
  % if record.stype:

Its `stype` is `${record.stype}`.${"".join(f" It may stand in the `pNext` chain of a `{name}`." for name in record.extends)}
  % endif

```{prototype}
typedef ${"union" if record.is_union else "struct"} {
  % for field in record.fields:
    ${field.type.declare(field.name)};
  % endfor
} ${record.name};
```
${members(record.fields)}\
</%self:group>\
<%def name="values(owner, values)">\
% for value in values:

{define}`${value.name}` = ${headers.value_text(owner, value)}\
${" [experimental]{.badge}" if value.section.experimental else ""}
: \
  % if isinstance(value, Query):
[`${value.type}`${f", in {md(value.unit)}" if value.unit else ""}, ${"optional" if value.optional else "required"}.]{.traits} \
  % endif
${md(value.doc, 2)}${f" **Deprecated:** {md(value.deprecated, 2)}" if value.deprecated else ""}
  % if has_support(value.name):

  {.support}
  ${support_note(spec, value.name)}
  % endif
% endfor
</%def>\
% for title, are_queries in (("Queries", True), ("Enums and flags", False)):
<%self:group title="${title}" declarations="${[e for e in within(section, spec.enums.values()) if bool(e.queries) == are_queries]}" args="owner">\
  % if owner.getters or owner.setters:

For ${", ".join(f"`{name}`" for name in (*owner.getters, *owner.setters))}.
  % endif
  % if owner.is_flags:

A {define}`${owner.flags_type}` combines these flags, and {define}`${owner.mask_name}` has the bits that none uses.
  % endif
${values(owner, owner.values)}\
</%self:group>\
% endfor
<% added = within(section, additions) %>\
% if added:

${h2} Values added to other enums

  % for value in added:
- `${value.name}`
  % endfor
% endif
<%self:group title="Callbacks" declarations="${within(section, spec.callbacks.values())}" args="callback">\

```{prototype}
typedef ${callback.returns} (*${callback.name})(${",".join("\n    " + param.type.declare(param.name) for param in callback.params) or "void"});
```
${members(callback.params)}\
</%self:group>\
<%self:group title="Number types" declarations="${within(section, spec.aliases.values())}" args="alias">\

It is a `${alias.type}`.
</%self:group>\
<%self:group title="Constants" declarations="${within(section, spec.constants.values())}" args="constant">\

Its value is ${md(c_string(constant.value) if isinstance(constant.value, str) else str(constant.value))}.
</%self:group>\
<% options = within(section, spec.options.values()) %>\
% for name in dict.fromkeys(option.group for option in options):

${h2} ${md(name)}
  % for option in (option for option in options if option.group == name):

{define}`${option.name}`
: ${md(option.doc, 2)}

  {.support}
  Takes ${md(option.values)}.${f" The default is {md(option.default)}." if option.default else ""}
  % endfor
% endfor
% for term in within(section, spec.glossary.values()):

${md(term.name)}
: ${md(term.doc, 2)}${f" [Not: {md(', '.join(term.avoid))}.]{{.traits}}" if term.avoid else ""}
% endfor
