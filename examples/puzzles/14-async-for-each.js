// await inside forEach
async function main() {
  ['a', 'b'].forEach(async (name) => {
    console.log(`open-${name}`);
    await null;
    console.log(`close-${name}`);
  });
  console.log('done');
}

main().then(() => console.log('then'));

// Lesson: An await pauses only the function that it is in. forEach goes on to the next item, and
// waits for none of them.
