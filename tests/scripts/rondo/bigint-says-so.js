// A file that mentions BigInt loads, and evaluating a literal throws an error that says why.
const power = () => 10n ** 30n;
console.log('loaded');
try {
  power();
} catch (error) {
  console.log(String(error));
}
