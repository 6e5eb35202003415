// Zod 3 validates, transforms and explains, at once and with promises.
import { z } from 'zod';

const User = z.object({
  name: z.string().trim().min(2),
  email: z.string().email(),
  mood: z.string().emoji().optional(),
  age: z.coerce.number().int().positive().multipleOf(0.5),
  born: z.string().datetime().transform((text) => new Date(text)),
  role: z.enum(['student', 'teacher']).default('student'),
  friends: z.lazy(() => User.array()).optional(),
});
const good = { name: ' 李雷 ', email: 'li@example.com', mood: '😀', age: '20', born: '2004-01-02T00:00:00Z' };
console.log(User.parse(good));
const { error } = User.safeParse({ ...good, email: 'no', friends: [{ role: 'cat' }] });
console.log(error instanceof z.ZodError, error instanceof Error, error.flatten());
const Shape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dot') }).strict(),
  z.object({ kind: z.literal('box'), sides: z.set(z.number()) }),
]);
console.log(Shape.safeParse({ kind: 'dot', extra: 1 }).error.message);
console.log((await z.string().refine(async (name) => name !== 'root', 'taken').safeParseAsync('root')).error.issues);
