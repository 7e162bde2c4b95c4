package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.report.Chart;
import dev.orrery.benchmarks.report.Results;
import dev.orrery.benchmarks.workload.Workload;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "chart", description = "Draws the results in a CSV file as a PNG.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ChartCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "CSV", description = "A file from compare --csv.")
  Path csv;

  @Parameters(index = "1", paramLabel = "PNG", description = "The picture to write.")
  Path png;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The size to show. Default: ${DEFAULT-VALUE}.")
  int size = Workload.DEFAULT_SIZE;

  @Override
  public Integer call() throws IOException {
    BufferedImage chart = Chart.draw(Results.read(csv), size);
    try (OutputStream out = Files.newOutputStream(png)) {
      ImageIO.write(chart, "png", out);
    }
    return CommandLine.ExitCode.OK;
  }
}
