import { fixture } from '../support/files';
import { expect, test } from './phone';

const file = (name, content) => ({ name, buffer: Buffer.from(content), mimeType: 'application/octet-stream' });

const priest = (name, stone) => `<character><name>${name}</name><traits>
  <advantages><trait><name>Power Investiture</name><level>2</level></trait></advantages>
  <skills><trait><name>Odd Sign</name><level>${stone + 8}</level></trait><trait><name>Feint</name></trait></skills>
  <equipment><trait><name>Powerstone</name><nameext>Energy ${stone}</nameext></trait></equipment>
</traits></character>`;
const party = (stone) => file('party.gca5', `<gca5>${priest('Ash', stone)}${priest('Elm', stone)}</gca5>`);

test('one of a party comes in and is updated with no loss, and a library is replaced only on a word', async ({
  phone,
}) => {
  await phone.tap('Import from GCS or GCA5');
  await phone.upload('Choose files', party(4));
  await phone.tap('Elm');
  await expect(phone.region('Found')).toContainText('Power Investiture 2');
  await expect(phone.region('Left out')).toContainText('Feint');
  await phone.unfold('Which skills are symbols?');
  await phone.choose('Odd Sign 12', 'Body (Thuli-Vantu)');
  await phone.tap('Add');
  await phone.atHome();
  await phone.restart();

  await phone.more(/^Import/);
  await phone.upload('Choose files', file('Lamps.spl', fixture('lamps.spl')));
  await phone.tap('Add');
  await expect(phone.region('Libraries on this phone')).toContainText('Lamps 9 spells');
  await phone.upload('Choose files', file('lamps.SPL', fixture('lamps.spl')));
  await expect(phone.role('button', 'Replace')).toBeVisible();
  await phone.tap('Keep both');
  await expect(phone.region('Libraries on this phone')).toContainText('lamps (2) 9 spells');

  await phone.upload('Choose files', party(6));
  await phone.tap('Elm');
  await expect(phone.region('What changes').getByRole('listitem')).toHaveText([
    'Body (Thuli-Vantu): 12 → 14',
    /now called Powerstone \(Energy 6\)/,
    /4 → 6/,
  ]);
});
