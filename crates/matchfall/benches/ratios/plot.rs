//! Draws solving time against board length, as an SVG image with two logarithmic axes.

use std::time::Duration;

use plotters::prelude::*;

pub struct Series {
    pub name: &'static str,
    pub points: Vec<(usize, Duration)>,
}

const COLOURS: [RGBColor; 3] = [RGBColor(67, 56, 202), RGBColor(150, 146, 226), RGBColor(192, 26, 53)];

pub fn save(path: &str, all_series: &[Series; 3]) -> Result<(), Box<dyn std::error::Error>> {
    let area = SVGBackend::new(path, (760, 420)).into_drawing_area();
    area.fill(&WHITE)?;
    let lengths =
        (7.0..2300.0).log_scale().with_key_points((3..=11).map(|power| f64::from(1 << power)).collect());
    let seconds = (1e-7..2.0).log_scale().with_key_points((-7..=0).map(|power| 10f64.powi(power)).collect());
    let mut chart = ChartBuilder::on(&area)
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(64)
        .build_cartesian_2d(lengths, seconds)?;
    let font = ("sans-serif", 17);
    chart
        .configure_mesh()
        .x_desc("Balls on the board")
        .x_label_formatter(&|length| format!("{length:.0}"))
        .y_label_formatter(&|&seconds| format!("{:.0?}", Duration::from_secs_f64(seconds)))
        .bold_line_style(BLACK.mix(0.12))
        .label_style(font)
        .draw()?;
    for (series, colour) in all_series.iter().zip(COLOURS) {
        let points = series.points.iter().map(|&(length, time)| (length as f64, time.as_secs_f64()));
        chart
            .draw_series(LineSeries::new(points, colour.filled().stroke_width(2)).point_size(3))?
            .label(series.name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(2)));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::LowerRight)
        .background_style(WHITE)
        .label_font(font)
        .draw()?;
    Ok(area.present()?)
}
