package dev.orrery.editor.internal.panel;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.Profiler;
import dev.orrery.world.UpdateFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** The shown world's update functions in the order in which they run, with their timings. */
public final class SchedulePanel {
  private static final List<String> COLUMNS =
      List.of("Phase", "Function", "Runs", "Items", "Last ms", "Mean ms", "Max ms");
  private static final int FIRST_NUMBER = 3;

  private final Document document;
  private final Lines lines = new Lines();
  private final JScrollPane scroller;

  public SchedulePanel(Document document) {
    this.document = document;
    JTable table = new JTable(lines);
    table.setName("schedule");
    table.setFocusable(false);
    table.setRowSelectionAllowed(false);
    table.getTableHeader().setReorderingAllowed(false);
    for (int column = 0; column < COLUMNS.size(); column++) {
      DefaultTableCellRenderer cells = Widgets.plain(new DefaultTableCellRenderer());
      cells.setHorizontalAlignment(
          column < FIRST_NUMBER ? SwingConstants.LEFT : SwingConstants.RIGHT);
      cells.setForeground(column == 0 || column == 2 ? Theme.MUTED : Theme.TEXT);
      table.getColumnModel().getColumn(column).setCellRenderer(cells);
      table
          .getColumnModel()
          .getColumn(column)
          .setPreferredWidth(column == 1 ? 260 : column < FIRST_NUMBER ? 130 : 70);
    }
    scroller = Widgets.scrolling(table);
  }

  public JComponent component() {
    return scroller;
  }

  public void refresh() {
    if (!scroller.isShowing()) {
      return;
    }
    Map<UpdateFunction, Profiler.Timing> timings = new HashMap<>();
    document.world().profiler().timings().forEach(timing -> timings.put(timing.function(), timing));
    lines.rows =
        document.world().updateFunctions().stream()
            .map(function -> describe(function, timings.get(function)))
            .toList();
    lines.fireTableDataChanged();
  }

  private static List<String> describe(UpdateFunction function, Profiler.@Nullable Timing timing) {
    String when =
        !function.isEnabled() ? "off" : function.isWhenSimulating() ? "when simulating" : "always";
    List<String> cells = new ArrayList<>(List.of(function.phase().name(), function.name(), when));
    cells.addAll(
        timing == null
            ? List.of("", "", "", "")
            : List.of(
                Integer.toString(timing.count()),
                millis(timing.lastNanos()),
                millis(timing.meanNanos()),
                millis(timing.maxNanos())));
    return cells;
  }

  private static String millis(long nanos) {
    return String.format(Locale.ROOT, "%.3f", nanos / 1e6);
  }

  @SuppressWarnings("serial")
  private static final class Lines extends AbstractTableModel {
    private List<List<String>> rows = List.of();

    @Override
    public int getRowCount() {
      return rows.size();
    }

    @Override
    public int getColumnCount() {
      return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
      return COLUMNS.get(column);
    }

    @Override
    public String getValueAt(int row, int column) {
      return rows.get(row).get(column);
    }
  }
}
