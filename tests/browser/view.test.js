// Drives the pages that `rondo view` writes, in headless Chromium.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const ROOT = path.join(__dirname, '../..');
const RONDO = path.join(ROOT, 'build/rondo');
const PHASES = fs.readFileSync(path.join(ROOT, 'examples/phases.js'), 'utf8');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rondo-view-'));
let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

async function open(t, name, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error));
  page.on('request', (request) => request.isNavigationRequest() || problems.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(pathToFileURL(path.join(folder, `${name}.rondo.html`)).href, {
    timeout: 120_000,
  });
  return page;
}

function view(t, name, source, { clock = 'virtual', ...options } = {}) {
  fs.writeFileSync(path.join(folder, `${name}.js`), source);
  execFileSync(RONDO, ['view', `--clock=${clock}`, `${name}.js`], { cwd: folder, stdio: 'ignore' });
  return open(t, name, options);
}

const texts = (page, selector) => page.locator(selector).allTextContents();

async function stepTo(page, pattern) {
  for (let i = 0; i < 300 && !pattern.test(await page.textContent('#sentence')); i++) {
    await page.keyboard.press('ArrowRight');
  }
  assert.match(await page.textContent('#sentence'), pattern);
}

test('every step has a sentence, and looks the same going back as going on', async (t) => {
  const page = await view(t, 'phases', PHASES);
  const [forwards, backwards] = await page.evaluate(() =>
    ['ArrowRight', 'ArrowLeft'].map((key) =>
      Array.from({ length: Number(document.getElementById('scrub').max) + 1 }, () => {
        const seen = ['header', 'main'].map((tag) =>
          document.querySelector(tag).textContent.trim(),
        );
        dispatchEvent(new KeyboardEvent('keydown', { key }));
        return seen;
      }),
    ),
  );
  assert.ok(forwards.length > 40);
  assert.deepEqual(backwards.reverse(), forwards);
  for (const [header] of forwards) assert.match(header, /\n\s*[A-Z](?!.*(undefined|NaN)).*\.$/);
});

function sentences(page) {
  return page.evaluate(() =>
    Array.from({ length: Number(document.getElementById('scrub').max) + 1 }, () => {
      const sentence = document.getElementById('sentence').textContent;
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      return sentence;
    }).join('\n'),
  );
}

test('sentences tell the true order of the job queues, and name other files', async (t) => {
  fs.writeFileSync(path.join(folder, 'other.js'), 'module.exports = (f) => queueMicrotask(f);');
  const source = `require('./other.js')(() => {
      process.nextTick(async () => await new Promise(() => {}));
      queueMicrotask(() => {});
    });`;
  const text = await sentences(await view(t, 'order', source));
  assert.match(text, /from line 1 of other.js runs/);
  assert.match(text, /from line 2 joins the tick queue, to run when no microtask is left/);
  assert.match(text, /from line 3 joins the microtask queue, to run before any tick/);
  assert.match(text, /abandoning the await on line 2\.$/);
});

test('sentences about a server are true', async (t) => {
  const source = `const server = require('http').createServer((request, response) => {
      process.nextTick(() => response.end());
    });
    server.listen(0, '127.0.0.1', () => {
      const client = require('net').connect(server.address().port, '127.0.0.1');
      client.on('close', () => server.close()).resume().write('GET / HTTP/1.0\\r\\n\\r\\n');
    });`;
  const text = await sentences(await view(t, 'http', source, { clock: 'real' }));
  assert.match(text, /http request callback from line 4 returns, but the ticks wait/);
  assert.match(text, /A setInterval callback of http joins the timers/);
  assert.doesNotMatch(text, /undefined|NaN|no close callback is waiting\.\nThe close phase/);
});

test('a script with a syntax error is shown with its error', async (t) => {
  fs.writeFileSync(path.join(folder, 'broken.js'), 'let broken = (;');
  await once(spawn(RONDO, ['view', 'broken.js'], { cwd: folder, stdio: 'ignore' }), 'exit');
  const page = await open(t, 'broken');
  assert.match(await page.textContent('#source'), /let broken/);
  assert.match(await sentences(page), /The error that nothing caught is reported/);
});

test('a step shows its phase, line, stack, queues and output', async (t) => {
  const page = await view(t, 'phases', PHASES);
  await stepTo(page, /joins the tick queue/);
  assert.deepEqual(await texts(page, '#ring .current'), ['timers']);
  assert.deepEqual(await texts(page, '.lit .number'), ['16']);
  assert.deepEqual(await texts(page, '#stack > *'), [
    '(anonymous) line 16',
    'setTimeout 100 ms line 13',
  ]);
  assert.deepEqual(await texts(page, '#queue-ticks .chip'), ['nextTick line 16']);
  assert.deepEqual(await texts(page, '#queue-microtasks .chip'), ['then line 15']);
  assert.equal(
    await page.textContent('#console'),
    'main script\ntimers\npending\nidle\nprepare\npoll\ncheck\nclose\n',
  );
});

test('keys, buttons and the scrubber move through the run', async (t) => {
  const page = await view(t, 'phases', PHASES);
  await page.keyboard.press('ArrowDown');
  assert.match(await page.textContent('#sentence'), /setTimeout callback from line 5 runs/);
  await page.click('#next-callback');
  assert.equal(await page.textContent('#badge'), 'pending');
  await page.keyboard.press('PageDown');
  assert.match(await page.textContent('#sentence'), /^Iteration 2 begins/);
  await page.locator('#scrub').fill('2');
  assert.match(await page.textContent('#position'), /^step 3 of/);
  for (const key of '++++++ ') await page.keyboard.press(key);
  await page.waitForFunction(() =>
    /exits with code 0/.test(document.querySelector('header').textContent),
  );
});

test('selecting a callback shows the chain of what scheduled it', async (t) => {
  const source =
    'setTimeout(() => {\n  setImmediate(() => {\n    queueMicrotask(() => console.log(1));\n  });\n}, 5);';
  const page = await view(t, 'chain', source);
  await page.keyboard.press('End');
  await page.click('#console div');
  assert.deepEqual(await texts(page, '#chain .chip'), [
    'queueMicrotask line 3',
    '← setImmediate line 2',
    '← setTimeout 5 ms line 1',
    '← main script',
  ]);
  await page.click('#chain .chip:nth-child(2)');
  assert.deepEqual(await texts(page, '.lit .number'), ['2']);
});

test('a job that waits is drawn apart from those that work', async (t) => {
  // Opening a FIFO blocks a worker until the other end is open.
  execFileSync('mkfifo', ['fifo'], { cwd: folder });
  const source = `const fs = require('fs');
    for (let i = 0; i < 4; i++) fs.open('fifo', 'r', () => {});
    fs.stat('.', () => {});
    setTimeout(() => fs.openSync('fifo', 'w'), 300);`;
  const page = await view(t, 'pool', source, { clock: 'real' });
  await stepTo(page, /the pool was full/);
  assert.ok((await texts(page, '.lane.waiting .bar')).includes('stat'));
  assert.equal(await page.locator('.lane:not(.waiting) .bar', { hasText: 'open' }).count(), 4);
});

test('source, output and names stay text', async (t) => {
  const markup = '</script><img src=x onerror="document.title=1"><!--<script> 中文 🔁';
  const source = `\ufeffconst run = { ['${markup}']() { console.log('${markup}'); } };\r\nObject.values(run)[0]();`;
  const page = await view(t, '<b>课', source);
  await stepTo(page, /prints/);
  assert.equal(await page.textContent('#console'), `${markup}\n`);
  assert.ok((await page.textContent('.lit')).includes(markup));
  assert.ok((await page.textContent('#stack')).includes(markup));
  assert.equal(await page.locator('img, b').count(), 0);
  assert.equal(await page.title(), '<b>课.js · Rondo');
});

test('a long run keeps its start, and says what it left out', async (t) => {
  const page = await view(
    t,
    'long',
    'for (let i = 0; i < 80000; i++) setTimeout(() => {}, i % 50);',
  );
  assert.match(
    await page.textContent('#left-out'),
    /first 250,000 events; [\d,]+ more were left out/,
  );
  await page.locator('#scrub').fill('70000');
  assert.match(await page.textContent('#queue-timers'), /\+69994$/);
  assert.ok((await page.locator('*').count()) < 500);
});

test('Ctrl-C on a server still writes the page', async (t) => {
  const source = "require('net').createServer().listen(0, '127.0.0.1', () => console.log('up'));";
  fs.writeFileSync(path.join(folder, 'server.js'), source);
  const child = spawn(RONDO, ['view', 'server.js'], { cwd: folder });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  await once(child, 'exit');
  const page = await open(t, 'server');
  await page.keyboard.press('End');
  assert.match(await page.textContent('#sentence'), /exits with code 130/);
  assert.match(await page.textContent('#queue-handles'), /server line 1/);
});

test('it fits a projector, in light and dark', async (t) => {
  const backgrounds = new Set();
  for (const [colorScheme, width, height] of [
    ['light', 1280, 720],
    ['dark', 1920, 1080],
    ['light', 1024, 768],
  ]) {
    const page = await view(t, 'phases', PHASES, { colorScheme, viewport: { width, height } });
    await stepTo(page, /prints “idle”/);
    const overflow = await page.evaluate(() => [
      document.documentElement.scrollWidth - innerWidth,
      document.documentElement.scrollHeight - innerHeight,
    ]);
    assert.deepEqual(overflow, [0, 0]);
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    await page.screenshot({
      path: path.join(ROOT, `build/screenshots/${colorScheme}-${width}.png`),
    });
  }
  assert.equal(backgrounds.size, 2);
});

test("packages are folded out of the steps, the queues and the stack, until F", async (t) => {
  fs.mkdirSync(path.join(folder, 'node_modules/deep'), { recursive: true });
  fs.writeFileSync(
    path.join(folder, 'node_modules/deep/index.js'),
    `const down = (n, f) => (n ? void down(n - 1, f) : void f());
     const spin = (n) => n && setImmediate(spin, n - 1);
     module.exports = (f) => { spin(8); down(30, f); };`,
  );
  const source = `require('deep')(function mine() {
      console.log('inside');
    });
    setTimeout(() => console.log('late'), 20);`;
  const page = await view(t, 'folded', source);
  await stepTo(page, /prints “inside”/);
  assert.deepEqual(await texts(page, '#stack > *'), [
    'mine line 2',
    '⋯ deep',
    '(top level) line 1',
    'main script',
  ]);
  assert.deepEqual(await texts(page, '#queue-immediates .chip'), ['⋯ 1 in deep']);
  assert.equal(await page.textContent('#file'), 'folded.js');
  const count = async () => new Set((await sentences(page)).split('\n')).size;
  await page.keyboard.press('Home');
  const folded = await count();
  await page.keyboard.press('f');
  await page.keyboard.press('Home');
  assert.ok((await count()) > folded + 5);
  await page.keyboard.press('Home');
  await stepTo(page, /prints “inside”/);
  assert.ok((await texts(page, '#stack .frame')).includes('down index.js:1'));
});

function explored(t, name, source) {
  fs.writeFileSync(path.join(folder, `${name}.js`), source);
  execFileSync(RONDO, ['view', '--explore', '--timeout=100', `${name}.js`], { cwd: folder, stdio: 'ignore' });
  return open(t, name);
}

test('outcomes stand side by side, and the line where they part opens its replay', async (t) => {
  const source = `console.log('<b>start</b>');
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('immediate'));`;
  const page = await explored(t, 'race', source);
  assert.match(await page.textContent('#sentence'), /^2 outcomes. They agree on 1 line/);
  assert.deepEqual(await texts(page, '.shared code'), ['<b>start</b>', '<b>start</b>']);
  assert.deepEqual((await texts(page, '.differs code')).sort(), ['immediate', 'timeout']);
  const [left, right] = await Promise.all(
    [0, 1].map((i) => page.locator('.differs').nth(i).boundingBox()),
  );
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  assert.match((await texts(page, '.choices code'))[1], /--schedule=\S+ race.js$/);

  for (const word of ['timeout', 'immediate']) {
    await page.locator('.differs', { has: page.getByText(word, { exact: true }) }).click();
    assert.equal(await page.textContent('#sentence'), `The script prints “${word}”.`);
    assert.deepEqual(await texts(page, '#console div'), ['<b>start</b>\n', `${word}\n`]);
    await page.keyboard.press('o');
  }
});

test('of long output, the side-by-side shows what is near the parting', async (t) => {
  const source = `for (let i = 0; i < 500; i++) console.log(i);
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('immediate'));`;
  const page = await explored(t, 'long-race', source);
  assert.deepEqual(await texts(page, '.shared code'), ['497', '497', '498', '498', '499', '499']);
});

test('plain view runs the script once, and --explore lets it write nothing', () => {
  fs.writeFileSync(path.join(folder, 'effect.js'), "require('fs').appendFileSync('log', 'x');");
  const run = (...options) =>
    execFileSync(RONDO, ['view', ...options, 'effect.js'], { cwd: folder, stdio: 'pipe' });
  run();
  assert.throws(() => run('--explore'), /--allow/);
  assert.equal(fs.readFileSync(path.join(folder, 'log'), 'utf8'), 'x');
  assert.ok(fs.statSync(path.join(folder, 'effect.rondo.html')).size > 0);
});
