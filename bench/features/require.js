// Loads so many of the modules that the folder has, each of which loads a package.
let total = 0;
for (let id = 0; id < Number(process.argv[2]); id++) {
  total += new (require(`${process.cwd()}/modules/${id}`).Counter)().add(1, 2);
}
console.log(total);
