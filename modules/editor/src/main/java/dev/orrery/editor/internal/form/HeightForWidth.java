package dev.orrery.editor.internal.form;

import javax.swing.JComponent;
import javax.swing.JTextArea;

/** A control that takes more lines when it is given less width. */
interface HeightForWidth {
  int heightAt(int width);

  static int heightOf(JComponent control, int width) {
    if (control instanceof HeightForWidth wrapping) {
      return wrapping.heightAt(width);
    } else if (control instanceof JTextArea text) {
      // It wraps only to the width that it has.
      text.setSize(Math.max(1, width), Math.max(1, text.getHeight()));
    }
    return control.getPreferredSize().height;
  }
}
