// EJS renders files with includes, and templates that await.
const ejs = require('ejs');

const folder = require('./fixtures/folder.js')({
  'page.ejs': '<% for (const name of names) { -%>\n<%- include("row", { name }) %>\n<% } -%>',
  'row.ejs': '<li><%= `${name}!` %></li>',
});
async function main() {
  console.log(await ejs.renderFile(`${folder}/page.ejs`, { names: ['<b>', '李'] }));
  console.log(await ejs.render('<%= await answer %>', { answer: Promise.resolve(42) }, { async: true }));
  ejs.render('one\n<%= user.name.first %>', { user: {} });
}
main().catch((error) => console.log(error.message));
