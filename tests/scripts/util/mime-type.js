// MIMEType reads what is valid of a media type, and quotes what needs it.
const { MIMEType } = require('util');

for (const text of [' Text/HTML ; Charset="a\\"b" x;q=1 ;q=2;bad;e=;f=""', 'a/b', 'text', 'a b/c', 'a/']) {
  try {
    const type = new MIMEType(text);
    type.params.set('name', 'two words');
    console.log(type.essence, [...type.params], JSON.stringify(type));
  } catch (error) {
    console.log(error.code, error.message);
  }
}
