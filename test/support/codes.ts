import { readMessage } from '../../src/exchange/message';

export const decode = (message) => readMessage(message).parcel;
