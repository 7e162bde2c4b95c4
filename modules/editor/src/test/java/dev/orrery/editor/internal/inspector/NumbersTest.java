package dev.orrery.editor.internal.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.scene.property.PropertyType.Kind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,5|FLOAT|1.5",
        "' -,25 '|DOUBLE|-0.25",
        "−3|INT|-3",
        "2e3|SHORT|2000",
        "4,0|BYTE|4",
        "-inf|FLOAT|-Infinity",
        "-9223372036854775808|LONG|-9223372036854775808"
      })
  void numbersAreReadAsPeopleTypeThem(String typed, Kind kind, String expected) {
    assertThat(Numbers.parse(typed, kind)).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|FLOAT|not a number",
        "1,000.5|FLOAT|thousands",
        "1f|FLOAT|not a number",
        "NaN|DOUBLE|not a number",
        "1e39|FLOAT|too large",
        "1,000|INT|whole",
        "1.5|LONG|whole",
        "128|BYTE|-128 to 127"
      })
  void whatIsAmbiguousOrDoesNotFitIsRefusedWithTheReason(String typed, Kind kind, String reason) {
    assertThatThrownBy(() -> Numbers.parse(typed, kind)).hasMessageContaining(reason);
  }
}
