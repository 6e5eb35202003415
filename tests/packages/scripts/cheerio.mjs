// Cheerio parses untidy HTML, selects from it and changes it.
import * as cheerio from 'cheerio';

const $ = cheerio.load('<title>a &amp; b</title><ul id=x><li class=a>一<li>two&nbsp;<li data-n=3>3</ul>');
console.log($('title').text(), $('#x > li:not(.a)').map((i, item) => $(item).text()).get());
$('li:last').addClass('end').after('<li>&copy;</li>');
console.log($('[data-n]').data(), $.html());
