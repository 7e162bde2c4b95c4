/** Tests each row of the table of Guice's features in docs/guice.md. */
package dev.orrery.manual.guice;
