import type { Visitor } from './visitor';

export const PASSWORD = 'four green tables';

export async function submit(who: Visitor, action: string, fields: Record<string, string>): Promise<void> {
  const form = who.page.getByRole('form', { name: action });
  for (const [label, text] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).fill(text);
  await form.getByRole('button').click();
}

export const signUp = (who: Visitor, Login: string, Password = PASSWORD, again = Password) =>
  submit(who, 'Create an account', { Login, Password, 'Repeat the password': again });

export async function logIn(who: Visitor, Login: string, Password: string): Promise<void> {
  await who.page.getByRole('radio', { name: 'Log in' }).check();
  await submit(who, 'Log in', { Login, Password });
}

export const stored = async (who: Visitor) =>
  JSON.parse(await who.page.evaluate(() => localStorage.getItem('tapete.player') ?? '{}')) as Partial<
    Record<'id' | 'token' | 'name', string>
  >;
