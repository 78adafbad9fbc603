in_file: "{file}: {cause}"
at_line: "{file}, regel {line}: {cause}"
