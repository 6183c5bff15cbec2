<!-- ${notice} -->
# Objects and results

A program works with handles. Each object belongs to the one that it hangs from, and can be used only with
others under the same context. Each box leads to its definition.

```{raw} html
<svg class="objects" viewBox="0 0 ${diagram.width} ${diagram.height}" width="${diagram.width}" role="group" aria-label="The object model">
% for box in diagram.boxes:
  % if box.connector:
<path d="${box.connector}"/>
  % endif
<a href="${box.handle.section.name}.html#${box.handle.name}">\
<rect x="${box.x}" y="${box.y}" width="${diagram.box_width}" height="${diagram.box_height}" rx="5"${' class="experimental"' if box.handle.section.experimental else ""}/>\
<text x="${box.x + diagram.box_width // 2}" y="${box.y + diagram.box_height // 2}">${box.handle.object | h}</text></a>
% endfor
</svg>
```

Dashed boxes are experimental.

(common-results)=
${"##"} Results of any function

Every function returns a `ur_result_t`. Its entry lists the codes that are particular to it; these need no
mention:
% for name in common_results:

`${name}`
: ${md(spec.enumerators[name].doc, 2)}
% endfor

A function that a backend lacks returns `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`, and a query that it lacks
`UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION`. The [support table](support-table.md) lists both.
