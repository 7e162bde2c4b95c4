package dev.orrery.benchmarks.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThatCode;

import dev.orrery.benchmarks.report.Result;
import dev.orrery.benchmarks.report.Results;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  private static final String CSV =
      """
      workload,size,subject,ns_per_object,error
      move,100000,orrery,0.25,0.0125
      move,100000,artemis,5,0.5
      move,100000,dominion,4,0.5
      move,100000,ashley,20,1
      move,100000,arrays,0.2,0.01
      move,10000,orrery,0.125,0.01
      """;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void compareMeasuresEverySubjectAndWritesTheCsv() throws IOException {
    Path csv = folder.resolve("out.csv");

    assertThat(run("compare", "--quick", "--sizes", "1000", "--csv", "" + csv, "timers")).isZero();

    assertThat(out.toString()).contains("timers at 1,000", "orrery-polling", "bytes a step");
    assertThat(Results.read(csv).of("timers", 1000))
        .allSatisfy(result -> assertThat(result.nsPerObject()).isPositive())
        .extracting(Result::subject)
        .containsExactly("orrery", "orrery-polling");
  }

  @Test
  void tableJudgesAgainstTheFastestPeerAndMarksMisses() throws IOException {
    assertThat(run("table", "JDK 17=" + csv(CSV))).isZero();

    assertThat(out.toString())
        .contains(
            "| `move` | `orrery` | at least 15x | 16.0x as fast as dominion |",
            "| `move` | `orrery` | at most 1.15x | 1.25x the time of arrays, **missed** |",
            "| Workload | Subject | JDK 17: 10,000 | JDK 17: 100,000 |",
            "| `move` | `orrery` | 0.125 &plusmn; 0.010 | 0.250 &plusmn; 0.013 |")
        .doesNotContain("spawn");
  }

  @Test
  void tableCanLeaveOutTheTargets() throws IOException {
    assertThat(run("table", "--no-targets", "JDK 17=" + csv(CSV))).isZero();

    assertThat(out.toString())
        .contains("| `move` | `orrery` | 1.25x the time of arrays |")
        .doesNotContain("Target", "missed");
  }

  @Test
  void tableJudgesEachWorkloadAtItsOwnSize() throws IOException {
    String sends =
        """
        send,10000,orrery,6,0.1
        send,10000,ashley,5,0.1
        send,100000,orrery,90,1
        send,100000,ashley,10,1
        """;

    assertThat(run("table", "a=" + csv(CSV + sends))).isZero();

    assertThat(out.toString())
        .contains(
            "| `send` | `orrery` | at most 1.5x | 1.20x the time of ashley |", "16.0x as fast");
  }

  @Test
  void tableJudgesNothingAgainstAnIncompleteSetOfPeers() throws IOException {
    assertThat(run("table", "a=" + csv(CSV.replaceAll(".*dominion.*\n", "")))).isZero();

    assertThat(out.toString()).doesNotContain("as fast as");
  }

  @Test
  void chartDrawsOrreryInColour() throws IOException {
    assumeThatCode(() -> new Font(Font.SANS_SERIF, Font.PLAIN, 12).getNumGlyphs())
        .as("this machine has fonts")
        .doesNotThrowAnyException();
    Path png = folder.resolve("chart.png");

    assertThat(run("chart", "" + csv(CSV), "" + png)).isZero();

    BufferedImage image = ImageIO.read(png.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(Arrays.stream(pixels).filter(rgb -> rgb == 0xff1f6fd0).count()).isPositive();
  }

  @Test
  void aDamagedCsvIsRefusedWithItsLine() throws IOException {
    assertThat(run("table", "a=" + csv(CSV.replace("0.2,", "fast,")))).isEqualTo(2);

    assertThat(err.toString()).contains("results.csv:6: expected");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          compare mvoe                     | There is no workload "mvoe". Choose from [simple-update,
          compare --sizes 0                | Size 0 is too small
          compare --forks 0                | --forks must be at least 1
          compare --csv no/such/folder.csv | No such file or directory
          run move flecs                   | Workload move has no subject "flecs". Choose from [orrery,
          run move orrery -- -nonsense     | JMH refused its options
          chart absent.csv out.png         | No such file or directory: absent.csv
          """)
  void aBadArgumentGetsOneLineBeforeAnythingIsMeasured(String arguments, String message) {
    assertThat(run(arguments.split(" "))).isEqualTo(2);

    assertThat(err.toString()).startsWith(message).hasLineCount(1);
    assertThat(out.toString()).isEmpty();
  }

  private Path csv(String text) throws IOException {
    return Files.writeString(folder.resolve("results.csv"), text);
  }

  private int run(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments);
  }
}
