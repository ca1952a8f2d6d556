import { readMessage } from '../../src/exchange/codes/message';

export const decode = (message) => readMessage(message).parcel;
