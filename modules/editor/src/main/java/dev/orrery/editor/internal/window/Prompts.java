package dev.orrery.editor.internal.window;

import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.filechooser.FileView;
import org.jspecify.annotations.Nullable;

/** The window's questions to the user. */
final class Prompts {
  private final JFrame frame;

  Prompts(JFrame frame) {
    this.frame = frame;
  }

  /** Returns the answer, or the last one if the dialog was dismissed. */
  String ask(String title, String question, String... answers) {
    int answer =
        JOptionPane.showOptionDialog(
            frame,
            text(question),
            title,
            JOptionPane.DEFAULT_OPTION,
            JOptionPane.WARNING_MESSAGE,
            null,
            answers,
            answers[0]);
    return answers[answer < 0 ? answers.length - 1 : answer];
  }

  @Nullable String askText(String title, String question, String suggestion) {
    Object typed =
        JOptionPane.showInputDialog(
            frame, text(question), title, JOptionPane.PLAIN_MESSAGE, null, null, suggestion);
    return typed == null || typed.toString().isBlank() ? null : typed.toString().strip();
  }

  @Nullable Path askFile(boolean toSave, Path suggestion) {
    JFileChooser chooser = new JFileChooser(suggestion.toAbsolutePath().toFile().getParentFile());
    chooser.setFileFilter(new FileNameExtensionFilter("Scenes and prefabs", "json"));
    chooser.setFileView(
        new FileView() {
          @Override
          public @Nullable String getName(File file) {
            String safe = Widgets.notHtml(file.getName());
            return safe.equals(file.getName()) ? null : safe;
          }
        });
    if (toSave) {
      chooser.setSelectedFile(suggestion.toAbsolutePath().toFile());
    }
    int answer = toSave ? chooser.showSaveDialog(frame) : chooser.showOpenDialog(frame);
    return answer == JFileChooser.APPROVE_OPTION ? chooser.getSelectedFile().toPath() : null;
  }

  /** A text area, since a dialog reads a string as HTML and does not wrap it. */
  private static JComponent text(String text) {
    JTextArea area =
        Widgets.paragraph(text.length() > 900 ? text.substring(0, 900) + "…" : text, Theme.TEXT);
    area.setSize(400, 1);
    area.setPreferredSize(new Dimension(400, area.getPreferredSize().height));
    return area;
  }
}
