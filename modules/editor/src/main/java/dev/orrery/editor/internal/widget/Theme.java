package dev.orrery.editor.internal.widget;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.HashMap;
import java.util.Map;

/** The editor's colours, and the look and feel that goes with them. */
public final class Theme {
  public static final Color GUTTER = new Color(0x181a1f);
  public static final Color PANEL = new Color(0x262930);
  public static final Color RAISED = new Color(0x31353e);
  public static final Color CANVAS = new Color(0x14161b);
  public static final Color TEXT = new Color(0xd5d9e0);
  public static final Color MUTED = new Color(0x8b92a0);
  public static final Color ACCENT = new Color(0x5aa2f5);
  public static final Color SELECTED = new Color(0xffa94d);
  public static final Color RED = new Color(0xf2707a);
  public static final Color GREEN = new Color(0x86d474);
  public static final Color YELLOW = new Color(0xecc560);

  private Theme() {}

  public static void install() {
    Map<String, String> style = new HashMap<>();
    style.put("@background", hex(PANEL));
    style.put("@foreground", hex(TEXT));
    style.put("@accentColor", "#3f7fce");
    style.put("@componentBackground", "#1c1e24");
    style.put("@selectionBackground", "#33537e");
    style.put("@selectionInactiveBackground", "#354257");
    style.put("@menuBackground", hex(PANEL));
    // The rows and icons have fixed sizes, which the screen's scale enlarges along with this.
    style.put("defaultFont", "13");
    style.put("TextField.placeholderForeground", "#7b8290");
    style.put("Component.borderColor", "#393d47");
    style.put("Component.arc", "6");
    style.put("TextComponent.arc", "6");
    style.put("TextComponent.selectAllOnFocusPolicy", "always");
    style.put("Button.arc", "6");
    style.put("Button.background", "#383d47");
    style.put("Button.toolbar.selectedBackground", "#33537e");
    style.put("Button.toolbar.margin", "5,6,5,6");
    style.put("ToggleButton.toolbar.selectedBackground", "#33537e");
    style.put("List.background", hex(PANEL));
    style.put("Table.background", hex(PANEL));
    style.put("Table.rowHeight", "22");
    style.put("TableHeader.background", hex(PANEL));
    style.put("MenuBar.background", hex(GUTTER));
    style.put("MenuBar.borderColor", hex(GUTTER));
    style.put("ScrollBar.thumbArc", "999");
    style.put("ScrollBar.thumbInsets", "2,2,2,2");
    style.put("SplitPane.background", hex(GUTTER));
    style.put("SplitPane.dividerSize", "4");
    style.put("SplitPaneDivider.style", "plain");
    style.put("TabbedPane.tabHeight", "28");
    style.put("TabbedPane.tabSelectionHeight", "2");
    style.put("TabbedPane.contentAreaColor", hex(GUTTER));
    FlatDarkLaf look = new FlatDarkLaf();
    look.setExtraDefaults(style);
    FlatLaf.setup(look);
  }

  public static Color faded(Color color, int alpha) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
  }

  /** Returns a copy of a graphics context that draws smooth lines and text. Dispose of it. */
  public static Graphics2D smooth(Graphics graphics) {
    Graphics2D copy = (Graphics2D) graphics.create();
    copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    copy.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    return copy;
  }

  private static String hex(Color color) {
    return "#%06x".formatted(color.getRGB() & 0xffffff);
  }
}
