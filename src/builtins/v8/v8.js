// node:v8. The engine is Duktape, so only what is not about V8's insides is here.
'use strict';

const { absent } = require('../errors/absent.js');
const { forwardLazily } = require('../util/lazy.js');

const V8_ONLY =
  'DefaultDeserializer DefaultSerializer Deserializer GCProfiler Serializer cachedDataVersionTag ' +
  'getHeapCodeStatistics getHeapSnapshot getHeapSpaceStatistics getHeapStatistics queryObjects ' +
  'setFlagsFromString setHeapSnapshotNearHeapLimit stopCoverage takeCoverage writeHeapSnapshot';

module.exports = {
  ...absent('v8', V8_ONLY, 'its engine is Duktape'),
  startupSnapshot: { isBuildingSnapshot: () => false },
};

forwardLazily(module.exports, () => require('./writer.js'), ['serialize']);
forwardLazily(module.exports, () => require('./reader.js'), ['deserialize']);
