package dev.orrery.editor.internal.window;

import com.google.common.base.Ascii;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.SceneException;
import java.awt.Color;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Timer;

/** The line at the bottom: what was just refused or done, and how much there is. */
final class StatusBar implements Attempts {
  private static final int MESSAGE_MILLIS = 8000;

  /** A longer message is that of an exception, and Problems has all of it. */
  private static final int MAX_CHARACTERS = 400;

  private final Document document;
  private final JTextArea message = Widgets.paragraph("", Theme.MUTED);
  private final JLabel counts = Widgets.label("", Theme.MUTED);
  private final Timer fade = new Timer(MESSAGE_MILLIS, event -> message.setText(""));
  private final JPanel panel = Widgets.padded(Widgets.line(null, message, counts), 4, 10);

  StatusBar(Document document) {
    this.document = document;
    message.setName("status");
    message.setRows(1);
    fade.setRepeats(false);
    panel.setOpaque(true);
    panel.setBackground(Theme.GUTTER);
  }

  JComponent component() {
    return panel;
  }

  @Override
  public boolean attempt(Runnable action) {
    try {
      TextInput.commitFocused();
      action.run();
      return true;
    } catch (IllegalArgumentException | IllegalStateException refused) {
      show(Widgets.messageOf(refused), Theme.RED);
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
      show(
          failure instanceof SceneException refused
              ? Finding.summaryOf(refused)
              : Widgets.messageOf(failure),
          Theme.RED);
      String firstLine = Widgets.messageOf(failure).lines().findFirst().orElse("");
      if (document.notices().list().stream()
          .noneMatch(notice -> notice.message().equals(firstLine))) {
        document.notices().report(failure);
      }
    }
    return false;
  }

  void show(String text, Color color) {
    message.setText(Ascii.truncate(text.replace('\n', ' '), MAX_CHARACTERS, "…"));
    message.setForeground(color);
    fade.restart();
  }

  void refresh() {
    int chosen = document.selection().objects().size();
    int all = document.world().objectCount();
    counts.setText(
        String.format(
            Locale.ROOT,
            "%s%,d object%s",
            chosen > 1 ? chosen + " selected of " : "",
            all,
            all == 1 ? "" : "s"));
  }

  void close() {
    fade.stop();
  }
}
