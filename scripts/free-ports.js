// Prints as many free loopback ports as its argument asks for, on one line.
import { reservePort } from '../tests/support/ports.ts';

const ports = await Promise.all(Array.from({ length: Number(process.argv[2]) }, () => reservePort()));
console.log(ports.join(' '));
