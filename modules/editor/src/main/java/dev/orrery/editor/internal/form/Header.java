package dev.orrery.editor.internal.form;

import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Cursor;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.BoxLayout;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** The title bar of a section: an arrow, an icon, a title that wraps, and buttons. */
@SuppressWarnings("serial")
public final class Header extends JPanel implements HeightForWidth {
  private static final int MARGIN = 5;

  public final JTextArea title;

  private final JPanel icons;
  private final JPanel buttons = new JPanel();

  /** A click anywhere but on its buttons runs {@code onClick}. */
  public Header(String text, Icon arrow, Icon icon, Runnable onClick) {
    super(null);
    setName(text + " header");
    setBackground(Theme.RAISED);
    title = Widgets.paragraph(text, Theme.TEXT);
    title.setFont(title.getFont().deriveFont(Font.BOLD));
    title.setCursor(Cursor.getDefaultCursor());
    icons = Widgets.line(new JLabel(arrow), null, new JLabel(icon));
    buttons.setOpaque(false);
    buttons.setLayout(new BoxLayout(buttons, BoxLayout.X_AXIS));
    add(icons);
    add(title);
    add(buttons);
    MouseAdapter click =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event)) {
              onClick.run();
            }
          }
        };
    addMouseListener(click);
    title.addMouseListener(click);
  }

  public void addButton(JComponent button) {
    buttons.add(button);
  }

  @Override
  public int heightAt(int width) {
    return HeightForWidth.heightOf(title, titleWidth(width)) + 2 * MARGIN;
  }

  @Override
  public void doLayout() {
    int left = icons.getPreferredSize().width;
    int right = buttons.getPreferredSize().width;
    icons.setBounds(MARGIN, 0, left, getHeight());
    title.setBounds(left + 2 * MARGIN, MARGIN, titleWidth(getWidth()), getHeight() - 2 * MARGIN);
    buttons.setBounds(getWidth() - right - Form.RIGHT, 0, right, getHeight());
  }

  private int titleWidth(int width) {
    return width
        - icons.getPreferredSize().width
        - buttons.getPreferredSize().width
        - 2 * MARGIN
        - Form.RIGHT;
  }
}
