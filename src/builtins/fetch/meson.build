embedded_scripts += files(
  'body.js',
  'exchange.js',
  'fetch.js',
  'form_data.js',
  'headers.js',
  'multipart.js',
  'request.js',
  'response.js',
)
