list:
  and: "{most} and {last}"
  or: "{most} or {last}"
