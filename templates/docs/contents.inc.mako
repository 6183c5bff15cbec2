<!-- ${notice} -->
```{toctree}
:caption: Reference
:hidden:

/reference/object-model
/reference/support-table
% for section in others:
/reference/${section.name}
% endfor
```
% for caption, sections in groups.items():

```{toctree}
:caption: ${caption}
:hidden:

  % for section in sections:
/reference/${section.name}
  % endfor
```
% endfor
