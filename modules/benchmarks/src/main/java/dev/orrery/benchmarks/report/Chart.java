package dev.orrery.benchmarks.report;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;

/** A panel of bars for each workload. Every panel has a linear scale of its own, from zero. */
public final class Chart {
  private static final int COLUMNS = 3;
  private static final int PANEL_WIDTH = 400;
  private static final int BAR_HEIGHT = 22;
  private static final int TITLE_HEIGHT = 48;
  private static final int LABEL_WIDTH = 130;
  private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  private static final Color ORRERY = new Color(0x1f6fd0);
  private static final Color OTHER = new Color(0xa9b0b8);

  private Chart() {}

  /**
   * Draws the workloads that were measured at the size, leaving out those with nothing to compare.
   */
  public static BufferedImage draw(Results results, int size) {
    List<List<Result>> panels =
        results.all().stream()
            .map(Result::workload)
            .distinct()
            .map(workload -> results.of(workload, size))
            .filter(panel -> panel.size() > 1)
            .toList();
    if (panels.isEmpty()) {
      throw new IllegalArgumentException(
          "The results compare nothing at size " + size + ". Choose another with --size.");
    }
    int panelHeight = height(panels.stream().mapToInt(List::size).max().orElseThrow());
    int rows = (panels.size() + COLUMNS - 1) / COLUMNS;
    BufferedImage image =
        new BufferedImage(
            COLUMNS * PANEL_WIDTH, TITLE_HEIGHT + rows * panelHeight, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
    graphics.setColor(Color.BLACK);
    graphics.setFont(TEXT.deriveFont(17f));
    graphics.drawString(
        "Nanoseconds an object at " + Figures.count(size) + " objects. Shorter is better.", 12, 28);
    for (int i = 0; i < panels.size(); i++) {
      int top = TITLE_HEIGHT + i / COLUMNS * panelHeight;
      int height = height(panels.get(i).size());
      panel(panels.get(i))
          .draw(graphics, new Rectangle(i % COLUMNS * PANEL_WIDTH, top, PANEL_WIDTH, height));
    }
    graphics.dispose();
    return image;
  }

  private static int height(int bars) {
    return TITLE_HEIGHT + bars * BAR_HEIGHT;
  }

  private static JFreeChart panel(List<Result> results) {
    DefaultCategoryDataset bars = new DefaultCategoryDataset();
    results.forEach(result -> bars.addValue(result.nsPerObject(), "time", result.subject()));
    CategoryAxis subjects = new CategoryAxis();
    subjects.setTickLabelFont(TEXT);
    subjects.setTickMarksVisible(false);
    subjects.setMaximumCategoryLabelWidthRatio(1);
    NumberAxis time = new NumberAxis();
    time.setVisible(false);
    time.setUpperMargin(0.3); // Room for the longest bar's figure.
    CategoryPlot plot = new CategoryPlot(bars, subjects, time, new Bars());
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setOutlineVisible(false);
    plot.setRangeGridlinesVisible(false);
    AxisSpace labels = new AxisSpace();
    labels.setLeft(LABEL_WIDTH);
    plot.setFixedDomainAxisSpace(labels);
    JFreeChart chart = new JFreeChart(null, TEXT, plot, false);
    TextTitle title = new TextTitle(results.get(0).workload(), TEXT.deriveFont(Font.BOLD, 14));
    title.setHorizontalAlignment(HorizontalAlignment.LEFT);
    chart.setTitle(title);
    chart.setPadding(new RectangleInsets(4, 12, 12, 4));
    chart.setBackgroundPaint(Color.WHITE);
    return chart;
  }

  private static final class Bars extends BarRenderer {
    private static final long serialVersionUID = 1;

    Bars() {
      setBarPainter(new StandardBarPainter());
      setShadowVisible(false);
      setDefaultItemLabelsVisible(true);
      setDefaultItemLabelFont(TEXT);
      setDefaultPositiveItemLabelPosition(
          new org.jfree.chart.labels.ItemLabelPosition(
              org.jfree.chart.labels.ItemLabelAnchor.OUTSIDE3,
              org.jfree.chart.ui.TextAnchor.CENTER_LEFT));
      setDefaultItemLabelGenerator(new Labels());
    }

    @Override
    public Paint getItemPaint(int row, int column) {
      String subject = getPlot().getDataset().getColumnKey(column).toString();
      return subject.startsWith("orrery") ? ORRERY : OTHER;
    }
  }

  private static final class Labels extends StandardCategoryItemLabelGenerator {
    private static final long serialVersionUID = 1;

    @Override
    public String generateLabel(CategoryDataset bars, int row, int column) {
      return Figures.rounded(bars.getValue(row, column).doubleValue());
    }
  }
}
