/** Rows of labelled controls, laid out so that nothing is cut off at any width. */
@NullMarked
package dev.orrery.editor.internal.form;

import org.jspecify.annotations.NullMarked;
