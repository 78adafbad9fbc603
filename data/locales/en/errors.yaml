in_file: "{file}: {cause}"
at_line: "{file}, line {line}: {cause}"
