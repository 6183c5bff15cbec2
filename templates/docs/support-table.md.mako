<!-- ${notice} -->
# Support table

This page comes from the backends' manifests. "Yes" means that the backend has the code; a driver or a device may
still lack what it needs, and then the call says so. "Zero" is a query that always answers zero, false or
nothing. Each name leads to its entry, which gives the reason for every "no".

${"##"} Where each backend has run
% for tally in tallies:

**${md(tally.backend.title)}**
: ${md(tally.backend.doc, 2)}

  **Tested:** ${md(tally.backend.tested, 2)}

  {.support}
  ${tally.functions} of ${len(spec.dispatched)} functions and ${tally.queries} of ${sum(map(has_support, spec.queries))} queries.
% endfor
% for section in sections:
<% rows = [d.name for group in (spec.functions, spec.queries) for d in within(section, group.values()) if has_support(d.name)] %>\
  % if rows:

${"##"} ${md(section.title)}${" [experimental]{.badge}" if section.experimental else ""}

{.support-table}
| Name |${"".join(f" {md(backend.title)} |" for backend in spec.backends)}
|---|${"---|" * len(spec.backends)}
    % for name in rows:
| `${name}` |${"".join(f" {cells[backend.support[name].status]} |" for backend in spec.backends)}
    % endfor
  % endif
% endfor
