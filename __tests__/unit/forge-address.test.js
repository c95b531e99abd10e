import { forgeOf } from '../../src/entry/forge-address.ts';

const { env } = process;
afterEach(() => (process.env = env));

test.each([
  [undefined, 'https://api.github.com', 'https://api.github.com/graphql'],
  ['https://octo.ghe.com/', 'https://api.octo.ghe.com', 'https://api.octo.ghe.com/graphql'],
  ['https://git.example.com', 'https://git.example.com/api/v3', 'https://git.example.com/api/graphql'],
  ['https://ghe.com.example.com', 'https://ghe.com.example.com/api/v3', 'https://ghe.com.example.com/api/graphql'],
])('the server %s has its API at %s', (server, apiUrl, graphqlUrl) => {
  process.env = { GITHUB_SERVER_URL: server };
  expect(forgeOf('octo/widgets').forge).toMatchObject({ apiUrl, graphqlUrl });
});
