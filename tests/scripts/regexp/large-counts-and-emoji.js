// A large count on a large group works, and \p{RGI_Emoji} takes a whole emoji.
const words = Array.from({ length: 40 }, (_, i) => `w${i}x`).join('|');
const loose = new RegExp(`^(?:(?!${words}).){1,10000}`);
console.log(loose.exec('ab w7x')[0], loose.exec('a'.repeat(10500))[0].length, loose.test(''));
console.log(new RegExp(`^(?:${words}){2,20000}?$`).test('w1xw20xw3x'));

const emoji = new RegExp('\\p{RGI_Emoji}', 'gv');
const text = '1 # © ©️ 1️⃣ 😀 👍🏽 🇨🇳 👨‍👩‍👧‍👦 ❤️‍🔥 🏴󠁧󠁢󠁥󠁮󠁧󠁿 🧑🏽‍💻 好 ☺ 🇨';
console.log(text.match(emoji).map((found) => found.length).join());
