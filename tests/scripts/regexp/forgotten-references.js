// A reference does not see what an earlier round captured, even one that began at the same place.
const { exec } = require('./fixtures/show.js');

exec('(?:(?=(a))\\2|\\1){2}(?<=(.))', '', 'a');
exec('(?:(?=(a))(?=(.+))|\\1){2}$', '', 'ba');
exec('(?:(?=(a))|(\\1){2,3}){2}$', '', 'aa');
exec('(?:a|(b|(?=(.))){2}){2}\\2', '', 'b');
exec('(?:((?=(a))|b|.){2}|)+\\2', '', 'baa');
exec('(?:(\\2)(?=(b*))|\\2){2}a', '', 'bab');
exec('(?:(\\1a|(?=(a)))|a){3}\\2\\2b', '', 'bab');
exec('((?<=)|(?<=(ba|\\2+[ab]*?)+)|(a+?|)*\\2?){2}a', '', 'bbbba');
