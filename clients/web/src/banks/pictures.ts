// The server takes a JPEG or a PNG of about a megabyte. A camera's picture, or an export full of them, is more.
import { Failure } from '../api/failure';
import type { Schemas } from '../api/types';
import { addPicture } from './requests';

const MAX_SIDE = 1280;
const SMALL_BYTES = 512 * 1024;

/** Any picture that the browser can show, upright and small. */
export async function shrunk(file: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Failure(400, 'invalid_request', '', 'bad_picture');
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height));
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d');
  if (!pen) return file;
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' }).fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const drawing = file.type === 'image/jpeg' ? undefined : await canvas.convertToBlob();
  if (drawing && drawing.size <= SMALL_BYTES) return drawing;
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}

function asExport(text: string): Schemas['BankExport'] | undefined {
  try {
    const { name = '', questions, pictures } = JSON.parse(text) as Partial<Schemas['BankExport']>;
    return Array.isArray(questions) && pictures ? { name, questions, pictures } : undefined;
  } catch {
    return undefined;
  }
}

/** Sends a large export's pictures one by one, and gives what is left of it. Any other file comes back as it is. */
export async function withPicturesSent(file: Blob): Promise<Blob> {
  const bank = file.size > SMALL_BYTES ? asExport(await file.text()) : undefined;
  if (!bank) return file;
  const ids = new Map<string, string>();
  for (const [id, base64] of Object.entries(bank.pictures)) {
    ids.set(id, await addPicture(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))])));
  }
  for (const { picture } of bank.questions) if (picture) picture.id = ids.get(picture.id) ?? picture.id;
  return new Blob([JSON.stringify({ questions: bank.questions })]);
}
