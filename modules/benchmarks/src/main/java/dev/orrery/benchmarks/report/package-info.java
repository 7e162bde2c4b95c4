/** Results, and their forms: CSV, text, a Markdown table and a chart. */
@NullMarked
package dev.orrery.benchmarks.report;

import org.jspecify.annotations.NullMarked;
