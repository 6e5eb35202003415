// semver compares versions and reasons about ranges.
const semver = require('semver');

const versions = ['1.10.0', '1.2.3', '2.0.0-rc.1', '2.0.0-beta.11', '2.0.0-beta.2', '2.0.0+b5'];
console.log(semver.sort(versions), semver.maxSatisfying(versions, '^1.2'));
console.log(['~1.2', '1.x || >=2.5.0 <3', '1 - 2.3', 'nonsense'].map((r) => semver.validRange(r)));
console.log(semver.inc('1.2.3', 'preminor', 'beta'), semver.coerce('v3.4 final').version);
console.log(semver.subset('~1.2.3', '^1'), semver.diff('1.0.0', '1.1.0'), semver.major(process.version));
