# Writes OUTPUT, which holds the text of HEADERS, and a hash of those and of CODE.
set(rows "")
foreach(header IN LISTS HEADERS)
  file(READ ${header} text)
  file(RELATIVE_PATH name ${ROOT} ${header})
  string(APPEND rows "{\"${name}\", R\"header(${text})header\"},\n")
endforeach()

set(hashes "")
foreach(file IN LISTS HEADERS CODE)
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")

file(WRITE ${OUTPUT} "constexpr Header headers[] = {\n${rows}};\nconstexpr char sourceHash[] = \"${hash}\";\n")
