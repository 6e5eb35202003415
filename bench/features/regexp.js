// Searches, replaces in and splits one long text, which is not all ASCII.
const line = (_, id) => `2024-05-${10 + (id % 20)} user${id}@example.org 登录 took ${id % 977} ms`;
const text = Array.from({ length: Number(process.argv[2]) }, line).join('\n');
let total = 0;
for (const { groups } of text.matchAll(/(?<user>\w+)@[\w.]+ .*? (?<time>\d+) ms$/gm)) {
  total += groups.user.length + Number(groups.time);
}
const dates = text.replace(/(\d{4})-(\d\d)-(\d\d)/g, (_, year, month, day) => day + month + year);
console.log(total, dates.length, text.split(/\s+/).length);
