// Resolves links against a base, and reads and changes their queries.
let length = 0;
for (let i = 0; i < Number(process.argv[2]); i++) {
  const url = new URL(`../café/${i}?page=${i % 9}&q=a+b#top`, 'https://example.com/shop/list/');
  url.searchParams.set('page', Number(url.searchParams.get('page')) + 1);
  length += url.href.length;
}
console.log(length);
