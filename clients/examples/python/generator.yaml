# The generator reads a reply as bytes only under this one type.
content_type_overrides:
  image/jpeg: application/octet-stream
  image/png: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
