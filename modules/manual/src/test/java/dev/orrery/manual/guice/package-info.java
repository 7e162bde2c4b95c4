/** Tests each row of the table of Guice's features in docs/worlds/guice.md. */
package dev.orrery.manual.guice;
