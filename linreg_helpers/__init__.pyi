# Every public name. lazy_loader reads this file, and so do editors.
from .data.bundled import load_houses, load_insurance, load_life_expectancy, load_nist, load_spending
from .data.insurance import insurance_split
from .data.tables import read_table
from .exercises.tutor import check, hide_solutions, hint, progress, solution
from .explorers.lesson00 import explore_price, plot_colour_key, plot_shapes
from .explorers.lesson01 import explore_line, explore_product, plot_houses, plot_line_parts
from .explorers.lesson02 import (
    explore_outlier,
    explore_squares,
    plot_broadcast,
    plot_loss_bowl,
    plot_penalties,
    plot_residuals,
)
from .explorers.lesson03 import explore_descent, explore_two_valleys, plot_four_rates, plot_slice_of_bowl, plot_tangents
from .explorers.lesson04 import explore_training, plot_bowl_shapes, plot_two_slopes
from .explorers.lesson05 import explore_trough, plot_inverse, plot_shadow, plot_zero_slopes
from .explorers.lesson06 import (
    explore_cutoff,
    explore_ellipse,
    plot_bowl_axes,
    plot_digits_kept,
    plot_shortest_weights,
    plot_stretch_and_turn,
    plot_thin_svd,
)
from .explorers.lesson07 import explore_scaling, plot_column_ranges, plot_insurance, plot_region_codes
from .explorers.lesson08 import explore_r2, explore_race, plot_insurance_residuals, plot_predicted_charges
from .explorers.lesson09 import (
    explore_components,
    plot_country_gaps,
    plot_country_splits,
    plot_indicator_shapes,
    plot_indicator_weights,
    plot_principal_directions,
    plot_torch_against_svd,
)
from .explorers.lesson10 import (
    explore_batches,
    explore_momentum,
    plot_batch_gradients,
    plot_batch_race,
    plot_shuffled_batches,
)
from .explorers.lesson11 import (
    explore_overfitting,
    explore_ridge,
    explore_rounder_bowl,
    plot_folds,
    plot_ridge_and_lasso,
    plot_three_fits,
    simulated_day,
)
from .explorers.lesson12 import (
    explore_intervals,
    explore_resampling,
    plot_insurance_noise,
    plot_leverage,
    plot_residual_patterns,
)
from .explorers.lesson13 import explore_trust, plot_effects, plot_own_residuals, plot_three_splits
from .language import set_language
from .maths.descent import descend_until_flat, descent_path, step_downhill
from .maths.least_squares import correct_digits, least_squares
from .maths.loss import l1_loss, l2_loss, loss_from_column
from .maths.metrics import r2_score, rmse
from .maths.missing import impute_median
from .maths.model import add_ones, predict, price_houses, weighted_sum
from .maths.normal import design_with_total, normal_equation, project_onto_columns
from .maths.pca import principal_directions
from .maths.preprocessing import encode_new_rows, min_max_scale, one_hot, scale_design, standardize
from .maths.regularization import lasso, polynomial_features, ridge
from .maths.reporting import baseline_rmse, latest_periods, original_units, outside_training_range
from .maths.splitting import hold_out_countries
from .maths.stochastic import falling_rate, make_batches, momentum_step, sgd_epoch, stochastic_descent
from .maths.svd import invert_singular_values, rebuild_matrix, svd_solve
from .maths.training import Run, curvatures, gradient, gradient_descent, numerical_gradient, train, training_step
from .maths.uncertainty import bootstrap_weights, interval_margins, leverage, standard_errors, t_multiplier
from .maths.validation import cross_validate
from .maths.warm_up import price_per_square_metre
from .own_data.columns import describe_columns
from .own_data.preparation import Preparation
from .own_data.review import review_table
from .own_data.saving import save_predictions
from .own_data.splits import folds_of, hold_out
from .own_data.upload import upload_button
from .own_data.verdict import score_notes, weight_notes
from .project.pytorch import model_loss, require_torch, train_model
from .project.table import predict_unseen, rows_with_target, tidy_name
