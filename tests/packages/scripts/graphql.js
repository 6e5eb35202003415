// GraphQL builds a schema, validates queries and runs resolvers.
const { buildSchema, graphql } = require('graphql');

const schema = buildSchema('type User { name: String! friends: [User!] } type Query { user(id: ID!): User }');
const user = ({ id }) => ({ name: `用户${id}`, friends: async () => [user({ id: +id + 1 })] });
async function main() {
  for (const source of [
    'query ($id: ID!) { me: user(id: $id) { ...F friends { ...F } } } fragment F on User { name }',
    '{ user(id: 1) { nmae } }',
    '{ __type(name: "User") { fields { name type { kind } } } }',
  ]) {
    console.log(JSON.stringify(await graphql({ schema, source, rootValue: { user }, variableValues: { id: 1 } })));
  }
}
main();
