// Handlebars compiles templates with helpers and partials, and escapes what it is given.
const Handlebars = require('handlebars');

Handlebars.registerHelper('loud', (text) => text.toUpperCase());
Handlebars.registerPartial('row', '<li>{{@index}} {{loud name}}{{#if new}}!{{else}}.{{/if}}</li>');
const page = Handlebars.compile('{{#each items}}{{> row}}{{../end}}{{/each}} {{{end}}}');
console.log(page({ items: [{ name: '<é>', new: true }, { name: 'b' }], end: '&' }));
try {
  Handlebars.precompile('{{#if a}}{{/each}}');
} catch (error) {
  console.log(error.message);
}
