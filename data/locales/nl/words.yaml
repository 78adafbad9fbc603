list:
  and: "{most} en {last}"
  or: "{most} of {last}"
