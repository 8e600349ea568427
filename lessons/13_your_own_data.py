# %% [markdown]
r"""
# 13 · Your own data

**What can your own spreadsheet predict, and how far can you trust it?**

So far, somebody else chose the data. Now you do: rents in your street, a lab's measurements, a shop's sales. Fitting will take one line. The rest is the work of not fooling yourself. By the end, in about 45 minutes, you will be able to

- spot the columns that would mislead a model, and choose a split that matches its job;
- say how wrong the model is likely to be, in the target's own units;
- explain its weights, and save predictions for new rows.

The lesson runs as it stands on the life expectancy table. Go through it once like that, then come back with your own file. The exercises are the same either way.
--- vi ---
# 13 · Dữ liệu của bạn

**Bảng tính của chính bạn dự đoán được điều gì, và đáng tin đến đâu?**

Từ đầu khóa đến giờ, dữ liệu đều do người khác chọn. Lần này đến lượt bạn: giá thuê nhà trong khu phố, số đo trong phòng thí nghiệm, doanh số của một cửa hàng. Việc khớp mô hình chỉ tốn một dòng mã. Phần còn lại là để ta không tự đánh lừa mình. Sau khoảng 45 phút, bạn sẽ biết cách

- nhận ra những cột khiến mô hình học sai, và chọn cách chia dữ liệu hợp với mục đích sử dụng;
- cho biết mô hình thường sai bao nhiêu, theo đúng đơn vị của mục tiêu;
- giải thích các trọng số, và lưu dự đoán cho những hàng mới.

Nếu bạn chưa sửa gì, bài này dùng bảng dữ liệu tuổi thọ. Bạn hãy học một lượt như vậy, rồi quay lại với tệp của mình. Dùng dữ liệu nào thì bài tập cũng không đổi.
"""

# %%
import numpy as np
import pandas as pd
from IPython.display import display

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Bring a file

You need a table with one row per example and one column per measurement, saved as CSV, as text or as an Excel `.xlsx` file. One column is the **target**, the number that you want to predict.

If the file is already on the computer that runs this notebook, you only need its path. A Windows path needs an `r` before the quotes, as in `r"data\houses.xlsx"`. If the file is elsewhere, upload it with the button below. For a large file, and on Colab that can mean one megabyte, drag it into the file panel on the left instead. Colab and Binder run on somebody else's computer, so think before you upload private data.
--- vi ---
## 1. Đưa tệp của bạn vào

Bạn cần một bảng trong đó mỗi hàng là một điểm dữ liệu và mỗi cột là một đại lượng, lưu ở dạng CSV, văn bản hoặc tệp Excel `.xlsx`. Một trong các cột là **mục tiêu** (target), tức con số bạn muốn dự đoán.

Nếu tệp đã nằm trên máy đang chạy notebook này, bạn chỉ cần đường dẫn của nó. Đường dẫn kiểu Windows cần thêm chữ `r` trước dấu nháy, như `r"data\houses.xlsx"`. Nếu tệp ở máy khác, hãy tải lên bằng nút bên dưới. Với tệp lớn (trên Colab, một megabyte đã có thể là lớn), hãy kéo thả tệp vào khung quản lý tệp bên trái. Colab và Binder chạy trên máy của người khác, nên hãy cân nhắc trước khi tải lên dữ liệu riêng tư.
"""

# %%
lh.upload_button()

# %% [markdown]
r"""
The next cell holds all the settings, and is the only one that you need to change. For a first try, set `FILE` and `TARGET`, write `SPLIT = "random"`, and run all the cells. If you do not know the columns' names yet, run it anyway: section 2 lists them.
--- vi ---
Ô tiếp theo chứa toàn bộ phần thiết lập, và là ô duy nhất bạn cần sửa. Lần thử đầu, hãy điền `FILE` và `TARGET`, đặt `SPLIT = "random"`, rồi chạy tất cả các ô. Nếu chưa biết tên các cột, bạn cứ chạy: mục 2 sẽ liệt kê chúng.
"""

# %%
FILE = None                 # «such as "houses.xlsx"; None uses the life expectancy table|ví dụ "nha.xlsx"; None là dùng bảng tuổi thọ»
TARGET = "life_expectancy"  # «the column to predict|cột cần dự đoán»
LEAVE_OUT = []              # «columns not to use, such as ["phone", "notes"]|các cột không dùng, ví dụ ["điện thoại", "ghi chú"]»
KEEP = []                   # «columns to use even if section 3 would leave them out|các cột vẫn dùng dù mục 3 muốn loại»
SPLIT = "group"             # «"random", "group" or "time": see section 4|"random", "group" hoặc "time": xem mục 4»
SPLIT_BY = "country"        # «the column of groups or times; a random split ignores it|cột chứa nhóm hoặc thời gian; chia ngẫu nhiên thì không cần»
NEW_FILE = None             # «rows to predict, with the same column names as FILE|các hàng cần dự đoán, có tên cột giống FILE»
SAVE_AS = None              # «such as "predictions.xlsx"; None saves nothing|ví dụ "du_doan.xlsx"; None là không lưu»
READ_OPTIONS = {}           # «only if reading asks: for decimal="," write {"decimal": ","}|chỉ khi bước đọc tệp yêu cầu: decimal="," viết là {"decimal": ","}»
NEW_OPTIONS = {}            # «the same, for NEW_FILE|tương tự, nhưng cho NEW_FILE»

# %% [markdown]
r"""
## 2. See what was read

Real files have titles above the table, totals below it and units inside the cells. `lh.read_table` deals with those and keeps a note of each, which we print. An empty cell shows as `NaN`. Where a file could be read in two ways, it stops and names the option to put in `READ_OPTIONS`.
--- vi ---
## 2. Xem máy đã đọc được gì

Tệp ngoài đời thường có tiêu đề phía trên bảng, dòng tổng phía dưới và đơn vị nằm ngay trong các ô. `lh.read_table` xử lý những thứ đó và ghi chú lại từng việc để ta in ra. Ô trống được hiện là `NaN`. Nếu một tệp có thể hiểu theo hai cách, hàm sẽ dừng và cho biết cần thêm tùy chọn nào vào `READ_OPTIONS`.
"""

# %%
table = lh.load_life_expectancy() if FILE is None else lh.read_table(FILE, **READ_OPTIONS)
for note in table.attrs.get("notes", []):
    print(note)
print(f"{len(table)} «rows|hàng», {table.shape[1]} «columns|cột»")
table.head()

# %%
with pd.option_context("display.max_rows", None):
    display(lh.describe_columns(table))

# %% [markdown]
r"""
Compare this with what you know about your data, since no program can do that for you. Is the number of rows right? Are the smallest and largest values possible? An age of `-1` or `999` usually means "unknown": `{"missing": [-1, 999]}` in `READ_OPTIONS` empties such cells, in every column. And numbers that are really names, such as district 1, 2 or 3, should be read as text, with `{"text": ["district"]}`, or the model will take district 2 to lie halfway between the other two.

## 3. Find what would mislead

Least squares uses whatever it is given, and never asks what a column means. So we ask.

| Column | Why it misleads |
|:--|:--|
| A row number or an id | If the file was sorted by price, the row number "predicts" price. A new row has no place in that order. |
| Text with many categories | Each category gets its own weight. With a row or two each, those weights memorise noise. |
| A constant | It repeats the column of ones, and tells no row from another. |
| A giveaway | It was worked out from the target, or recorded after it. This is **data leakage**. |

The review below looks for all four, and for rows with no target. It names everything that it leaves out (✗) or has doubts about (⚠).
--- vi ---
Hãy đối chiếu kết quả với những gì bạn biết về dữ liệu, vì không chương trình nào làm thay bạn được. Số hàng có đúng không? Giá trị nhỏ nhất và lớn nhất có hợp lý không? Tuổi bằng `-1` hay `999` thường có nghĩa là "không rõ": thêm `{"missing": [-1, 999]}` vào `READ_OPTIONS` thì những ô như vậy, ở mọi cột, sẽ thành ô trống. Còn những con số thực chất là tên gọi, như quận 1, 2 hay 3, thì nên đọc thành chữ bằng `{"text": ["quận"]}`, nếu không mô hình sẽ coi quận 2 nằm chính giữa hai quận kia.

## 3. Tìm những thứ gây hiểu lầm

Phương pháp bình phương nhỏ nhất dùng mọi cột ta đưa vào mà không quan tâm cột đó có ý nghĩa gì. Việc xem xét ấy là của ta.

| Loại cột | Vì sao gây hiểu lầm |
|:--|:--|
| Số thứ tự hoặc mã định danh | Nếu tệp đã xếp theo giá thì số thứ tự cũng "dự đoán" được giá. Nhưng một hàng mới đâu có chỗ trong thứ tự ấy. |
| Cột chữ có quá nhiều hạng mục | Mỗi hạng mục có một trọng số riêng. Khi mỗi hạng mục chỉ có một hai hàng, các trọng số ấy học thuộc cả nhiễu. |
| Cột hằng | Nó lặp lại cột toàn số một, và không phân biệt được hàng nào với hàng nào. |
| Cột làm lộ đáp án | Nó được tính ra từ mục tiêu, hoặc được ghi lại sau khi đã biết mục tiêu. Đây là **rò rỉ dữ liệu** (data leakage). |

Bước rà soát dưới đây tìm cả bốn loại, cùng những hàng thiếu mục tiêu. Mọi thứ bị loại (✗) hay còn đáng ngờ (⚠) đều được nêu rõ.
"""

# %%
study = lh.review_table(table, TARGET, SPLIT, SPLIT_BY, LEAVE_OUT, KEEP)
study.notes

# %% [markdown]
r"""
These are rules of thumb, and you have the last word, through `LEAVE_OUT` and `KEEP`. In particular, the review sees a giveaway only when one column tracks the target very closely. It would miss a price per square metre, which gives the price away only together with the area. So ask of every column that remains: **will I know this at the moment when I need the prediction?**

### Exercise: known too late

You want to predict what a flat will sell for, on the day that it is first advertised. Which column must you leave out?

- **a.** Its floor area, which follows the price closely.
- **b.** The price at which it last sold, some years ago.
- **c.** The agent's fee for this sale, a percentage of the price.
- **d.** The name of its district.
--- vi ---
Đây chỉ là các quy tắc kinh nghiệm, còn quyết định cuối cùng thuộc về bạn, qua `LEAVE_OUT` và `KEEP`. Đặc biệt, bước rà soát chỉ thấy được cột lộ đáp án khi riêng cột đó đã bám rất sát mục tiêu. Nó sẽ bỏ sót cột giá mỗi mét vuông, vì cột này phải đi cùng diện tích mới làm lộ giá nhà. Vì vậy, với từng cột còn lại, hãy tự hỏi: **vào lúc cần dự đoán, mình đã biết giá trị này chưa?**

### Bài tập: biết thì đã muộn

Bạn muốn dự đoán giá bán của một căn hộ ngay trong ngày đầu đăng tin. Cột nào bắt buộc phải loại?

- **a.** Diện tích sàn, vốn bám rất sát giá bán.
- **b.** Giá của lần mua bán trước, cách đây vài năm.
- **c.** Phí môi giới của lần bán này, tính theo phần trăm giá bán.
- **d.** Tên quận của căn hộ.
"""

# %%
column_known_too_late = ...  # exercise

# %% [markdown]
r"""
## 4. Split as the future will

A test is a rehearsal. The test rows should be new to the model in the same way as the real rows will be. Picture a table of ten shops over ten months, with one dot for each row.
--- vi ---
## 4. Chia dữ liệu giống như lúc dùng thật

Bước kiểm tra giống như một buổi tổng duyệt. Khi dùng thật, dữ liệu mới sẽ khác tập huấn luyện ở điểm nào thì tập kiểm tra cũng phải khác ở đúng điểm ấy. Hãy hình dung bảng số liệu của mười cửa hàng trong mười tháng, mỗi chấm là một hàng của bảng.
"""

# %%
lh.plot_three_splits()

# %% [markdown]
r"""
- `"random"` suits rows that have nothing to do with one another, such as different people. Here it would be too kind: each test row has near twins in training, from the same shop a month earlier or later.
- `"group"` keeps each shop, patient or country whole on one side. Use it if the model will meet new groups.
- `"time"` trains on the past and tests on the latest dates. Use it for a forecast.

We hold out about a fifth of the rows, of the groups, or of the dates.
--- vi ---
- `"random"` (ngẫu nhiên) hợp với những hàng không liên quan gì đến nhau, chẳng hạn những người khác nhau. Ở đây cách này quá dễ dãi: hàng kiểm tra nào cũng có những hàng gần giống hệt trong tập huấn luyện, của cùng cửa hàng vào tháng trước hoặc tháng sau.
- `"group"` (theo nhóm) xếp toàn bộ dữ liệu của một cửa hàng, bệnh nhân hay quốc gia vào cùng một tập. Hãy dùng khi mô hình sẽ gặp những nhóm mới.
- `"time"` (theo thời gian) huấn luyện trên quá khứ và kiểm tra trên những mốc gần nhất. Hãy dùng khi cần dự báo.

Ta dành khoảng một phần năm số hàng, số nhóm hoặc số mốc thời gian để kiểm tra. Những hàng không cho mô hình học mà để dành chấm điểm gọi chung là các hàng giữ lại (held-out).
"""

# %%
train, test = lh.hold_out(study)
y_train, y_test = train[study.target].to_numpy(float), test[study.target].to_numpy(float)
print(f"{len(train)} «training rows|hàng huấn luyện», {len(test)} «test rows|hàng kiểm tra»")

# %% [markdown]
r"""
### Exercise: choose the split

You have ten years of harvests from sixty farms. You want to estimate the harvests of *other* farms in those same years, where nobody kept records. How should you choose the test rows?

- **a.** At random.
- **b.** By group: all the rows of some farms.
- **c.** By time: the last two years.
- **d.** By size: the largest harvests.
--- vi ---
### Bài tập: chọn cách chia

Bạn có số liệu thu hoạch mười năm của sáu mươi nông trại. Bạn muốn ước lượng sản lượng của những nông trại *khác*, nơi không ai ghi chép, cũng trong những năm ấy. Nên chọn các hàng kiểm tra thế nào?

- **a.** Chọn ngẫu nhiên.
- **b.** Theo nhóm: toàn bộ các hàng của một số nông trại.
- **c.** Theo thời gian: hai năm cuối.
- **d.** Theo độ lớn: những vụ có sản lượng cao nhất.
"""

# %%
split_for_new_farms = ...  # exercise

# %% [markdown]
r"""
### Exercise: a split by time

Mark the test rows of a split by time: those from the `k` latest *different* times. A file need not be in order, and several rows may share a time. For the times `[7, 9, 2, 9, 4]` and `k = 2`, the two latest are 7 and 9, so the answer is `[True, True, False, True, False]`.
--- vi ---
### Bài tập: chia theo thời gian

Hãy đánh dấu các hàng kiểm tra khi chia theo thời gian: đó là những hàng thuộc `k` mốc thời gian *khác nhau* muộn nhất. Tệp có thể chưa được sắp xếp, và nhiều hàng có thể chung một mốc. Với các mốc `[7, 9, 2, 9, 4]` và `k = 2`, hai mốc muộn nhất là 7 và 9, nên đáp án là `[True, True, False, True, False]`.
"""

# %%
latest_periods = ...  # exercise

# %% [markdown]
r"""
## 5. Prepare, from the training rows alone

`lh.Preparation` gathers the steps of lessons 07 and 09. It learns three things from the training rows, and then treats every row alike, whether it is for training, for testing or new next year.

1. Each numeric column's **median**, to fill its gaps. A date counts as a number of days.
2. Each numeric column's **mean and standard deviation**, to standardise it.
3. Each text column's **categories**. The commonest is the reference, and each of the others gets a column of 0s and 1s. An empty cell is a category too.
--- vi ---
## 5. Tiền xử lý, chỉ dựa vào tập huấn luyện

`lh.Preparation` gom các bước của bài 07 và 09 lại. Nó học ba điều từ các hàng huấn luyện, rồi xử lý mọi hàng theo cùng một cách, dù đó là hàng huấn luyện, hàng kiểm tra hay hàng mới của năm sau.

1. **Trung vị** (median) của mỗi cột số, để điền giá trị khuyết. Ngày tháng được đổi thành số ngày.
2. **Trung bình và độ lệch chuẩn** của mỗi cột số, để chuẩn hóa z-score.
3. Các **hạng mục** (category), hay các mức, của mỗi cột chữ. Hạng mục phổ biến nhất được lấy làm mức cơ sở, mỗi hạng mục còn lại có một biến giả nhận giá trị 0 hoặc 1. Ô trống cũng được coi là một hạng mục.
"""

# %%
preparation = lh.Preparation(train, study.features)
X_train, X_test = preparation.design(train), preparation.design(test)
print("X_train:", X_train.shape, " X_test:", X_test.shape)
preparation.notes(study.rows)

# %% [markdown]
r"""
## 6. Fit, and beat the mean

Whatever your table was, it is now an $X$ and a $y$, and its loss is the same kind of bowl as for the eight houses. One line finds the bottom.

An error means little until it has a rival. Ours is the **baseline**: ignore every feature and always guess the mean of the training targets. We score both by RMSE, the size of a typical miss in the target's own units.
--- vi ---
## 6. Khớp mô hình và so với giá trị trung bình

Dù lúc đầu trông ra sao, bảng của bạn giờ đã thành ma trận $X$ và vector $y$, và hàm mất mát vẫn là một cái bát như với tám căn nhà. Chỉ một dòng mã là tìm được đáy.

Chỉ riêng sai số thì chưa nói lên điều gì, nếu không có gì để so sánh. Đối thủ của ta là **mô hình cơ sở** (baseline): nó bỏ qua mọi đặc trưng và luôn đoán bằng trung bình của mục tiêu trên tập huấn luyện. Ta chấm cả hai bằng RMSE, tức độ lớn điển hình của sai số, theo đúng đơn vị của mục tiêu.
"""

# %%
def rounded(number):
    return np.format_float_positional(number, 4, fractional=False, trim="-")  # «four significant digits|bốn chữ số có nghĩa»


w = lh.least_squares(X_train, y_train)
print(f"«model, training rows|mô hình, tập huấn luyện»: RMSE {rounded(lh.rmse(y_train, X_train @ w))}")
print(f"«model, test rows|mô hình, tập kiểm tra»: RMSE {rounded(lh.rmse(y_test, X_test @ w))}")
print(f"«baseline, test rows|mô hình cơ sở, tập kiểm tra»: RMSE {rounded(lh.baseline_rmse(y_train, y_test))}")
lh.score_notes(X_train, y_train, X_test, y_test, w)

# %% [markdown]
r"""
If the model does not beat the baseline, that is a finding too: these columns, in these rows, do not predict this target along a straight line. If it does, ask whether a miss of that size is small enough for your purpose.

### Exercise: repair the baseline

This baseline gives believable numbers, but they are too small, most of all when the target drifts over time. Here `y` holds the held-out targets. Find what it knows that it should not, and repair it.
--- vi ---
Nếu mô hình không thắng được mô hình cơ sở thì đó cũng là một kết luận: với các hàng này, những cột này không dự đoán được mục tiêu theo quan hệ tuyến tính. Nếu thắng, hãy tự hỏi sai số ấy đã đủ nhỏ cho công việc của bạn chưa.

### Bài tập: sửa mô hình cơ sở

Hàm dưới đây cho ra những con số nghe hợp lý nhưng nhỏ hơn thực tế, nhất là khi mục tiêu thay đổi dần theo thời gian. Ở đây `y` chứa mục tiêu của các hàng được giữ lại. Hãy tìm xem hàm đã biết điều gì mà lẽ ra không được biết, rồi sửa lại.
"""

# %%
baseline_rmse = ...  # exercise

# %% [markdown]
r"""
## 7. How far can you trust the score?

One split can be lucky. On the life expectancy table it was: the test error came out below the training error. So, as in lesson 11, we **cross-validate**: divide the training rows into parts, called folds, and let each part take a turn at being held out. The folds follow your `SPLIT`. Groups stay whole, and in a split by time each fold learns only from earlier dates. The preparation is part of the model, so it is learnt afresh **inside** the loop.
--- vi ---
## 7. Điểm số đáng tin đến đâu?

Điểm số của một lần chia có thể đẹp chỉ nhờ may mắn. Với bảng tuổi thọ thì đúng là như thế: sai số kiểm tra còn thấp hơn sai số huấn luyện. Vì vậy, như ở bài 11, ta dùng **xác thực chéo** (cross-validation): chia tập huấn luyện thành nhiều phần (fold), rồi lần lượt giữ lại từng phần để chấm. Các phần được chia theo đúng `SPLIT` của bạn. Mỗi nhóm vẫn nằm trọn trong một phần, còn khi chia theo thời gian thì mỗi lượt chỉ học từ các mốc sớm hơn. Tiền xử lý là một phần của mô hình, nên nó được học lại từ đầu **bên trong** vòng lặp.
"""

# %%
errors, baselines, sizes = [], [], []
for seen, held in lh.folds_of(study, train):
    fold = lh.Preparation(seen, study.features)
    y_seen, y_held = seen[study.target], held[study.target]
    w_fold = lh.least_squares(fold.design(seen), y_seen)
    errors.append(lh.rmse(y_held, fold.design(held) @ w_fold))
    baselines.append(lh.baseline_rmse(y_seen, y_held))
    sizes.append(len(held))
    print(f"«fold|phần» {len(errors)}: RMSE {rounded(errors[-1])}, «baseline|mô hình cơ sở» {rounded(baselines[-1])}")

# %% [markdown]
r"""
To get one RMSE over all the held-out rows, square each fold's error, average by the folds' sizes, and take the root again.
--- vi ---
Để có một giá trị RMSE chung cho mọi hàng được giữ lại, ta bình phương sai số của từng phần, lấy trung bình có trọng số theo số hàng của mỗi phần, rồi khai căn.
"""

# %%
error, baseline = np.sqrt(np.average(np.square([errors, baselines]), axis=1, weights=sizes))
print(f"«Cross-validated RMSE of|RMSE xác thực chéo của» {study.target}: {rounded(error)}")
print(f"«The folds range from|RMSE của các phần dao động từ» {rounded(min(errors))} «to|đến» {rounded(max(errors))}")
print(f"«The baseline scores|Mô hình cơ sở có RMSE» {rounded(baseline)}")

# %% [markdown]
r"""
Quote those three lines when somebody asks how good the model is. Use them, too, when you try other columns. If you keep changing the settings until the *test* score is best, the test rows have helped to choose the model, and are no longer a test.

The explorer takes one of these folds, or a sample of it if your table is large. Its dashed line comes from **your** `baseline_rmse`, so check that you have repaired it. An error beyond the scale, such as zero, is drawn at the edge.

**Predict first.** With fewer training rows, will the error on those rows go up or down? And on held-out rows?

1. Drag the number of rows down, past the dotted line where there are as many rows as weights.
2. Add 30 columns of pure noise. How many rows does it now take to beat the mean? A small table may not have enough.
3. Go back to all the rows, and add a column that leaks the target. Do the held-out rows warn you?
--- vi ---
Khi có người hỏi mô hình tốt đến đâu, hãy trả lời bằng ba dòng ấy. Khi thử thêm bớt cột, bạn cũng hãy dựa vào chúng. Nếu cứ chỉnh thiết lập cho đến khi điểm số trên tập *kiểm tra* đẹp nhất, thì các hàng kiểm tra đã góp phần chọn mô hình và không còn đánh giá khách quan được nữa.

Bảng tương tác dùng một trong các lượt trên, hoặc một mẫu của lượt đó nếu bảng của bạn lớn. Đường nét đứt do hàm `baseline_rmse` **của bạn** tính, nên hãy chắc rằng bạn đã sửa nó. Sai số nằm ngoài thang đo, chẳng hạn bằng không, được vẽ sát mép hình.

**Hãy đoán trước.** Khi có ít hàng huấn luyện hơn, sai số trên chính các hàng ấy tăng hay giảm? Còn trên các hàng giữ lại thì sao?

1. Kéo số hàng xuống, qua khỏi đường chấm chấm, nơi số hàng bằng số trọng số.
2. Thêm 30 cột toàn nhiễu. Bây giờ phải có bao nhiêu hàng thì mô hình mới thắng được cách đoán trung bình? Bảng nhỏ có thể không đủ hàng.
3. Kéo số hàng lên hết cỡ, rồi thêm một cột làm lộ mục tiêu. Các hàng giữ lại có cảnh báo được cho bạn không?
"""

# %%
lh.explore_trust(study, baseline_rmse=baseline_rmse)

# %% [markdown]
r"""
With fewer rows the training error tends to *fall*, because a few points are easy to pass through. With fewer rows than weights, the bowl is a trough: many sets of weights fit equally well, and the rows cannot choose among them. The held-out error tells the truth, and with so few rows it can be far worse than guessing the mean. Useless columns move the dotted line to the right, so each one costs you rows. If your two curves have already met, more rows will help little, and better columns might.

The leak is the frightening case. Given enough rows, both errors are tiny, since the held-out rows hold the leak too. No split can protect you from it. Only the question in section 3 can.

## 8. Look at the misses

A score says how large the residuals are. A picture says whether they still hold a pattern that the model could have used.
--- vi ---
Càng ít hàng thì sai số huấn luyện lại thường càng *giảm*, vì đi qua vài điểm là chuyện dễ. Khi số hàng ít hơn số trọng số, cái bát trở thành cái máng: nhiều bộ trọng số khớp tốt như nhau, và dữ liệu không đủ để chọn. Chỉ sai số trên các hàng giữ lại mới phản ánh đúng chất lượng mô hình, và với ít hàng như vậy, nó có thể tệ hơn hẳn cách đoán trung bình. Các cột vô ích đẩy đường chấm chấm sang phải, nên mỗi cột như vậy đều khiến bạn tốn thêm hàng. Nếu hai đường cong của bạn đã gặp nhau thì thêm hàng không giúp được mấy, còn tìm cột tốt hơn thì có thể.

Rò rỉ mới là trường hợp đáng sợ. Khi đủ hàng, cả hai sai số đều rất nhỏ, vì các hàng giữ lại cũng chứa cột rò rỉ. Không cách chia nào bảo vệ được bạn. Chỉ có câu hỏi ở mục 3 làm được điều đó.

## 8. Nhìn vào những chỗ đoán sai

Điểm số cho biết phần dư lớn cỡ nào. Hình vẽ cho biết trong phần dư có còn quy luật nào mà mô hình chưa tận dụng hay không.
"""

# %%
lh.plot_own_residuals(X_train, y_train, X_test, y_test, w)

# %% [markdown]
r"""
| If you see | It suggests | Try |
|:--|:--|:--|
| An even band around zero | No obvious pattern is left | Nothing |
| A curve | A relation that is not straight | A new column in your file: a square, a logarithm or a product (lessons 08 and 09) |
| A funnel | Misses that grow with the prediction | The logarithm of the target as the target |
| A few distant points | Typing errors, or special cases | Finding those rows in your file |
| Slanting stripes | A target with only a few values, such as a rating | Nothing: each stripe is one value |
| Test rows off to one side | New groups or times differ from the old | More caution with new rows |

## 9. Read the weights in your own units

We fitted standardised columns, so each numeric column's weight is the change in the prediction over one standard deviation of that column. That is the right scale for comparing columns. A name such as `colour: red ↔ blue` stands for red compared with the reference category, blue.
--- vi ---
| Nếu bạn thấy | Có thể là | Hãy thử |
|:--|:--|:--|
| Một dải đều quanh số không | Không còn quy luật nào rõ rệt | Không cần làm gì |
| Một đường cong | Quan hệ không tuyến tính | Thêm cột mới vào tệp: bình phương, logarit hoặc tích (bài 08 và 09) |
| Hình cái phễu | Dự đoán càng lớn thì sai càng nhiều | Lấy logarit của mục tiêu làm mục tiêu |
| Vài điểm nằm rất xa | Lỗi nhập liệu, hoặc trường hợp đặc biệt | Tìm lại các hàng đó trong tệp |
| Những vệt xiên | Mục tiêu chỉ có vài giá trị, như điểm xếp hạng | Không cần làm gì: mỗi vệt ứng với một giá trị |
| Các hàng kiểm tra lệch về một phía | Nhóm mới hay thời điểm mới khác với trước | Thận trọng hơn với các hàng mới |

## 9. Đọc trọng số theo đơn vị của bạn

Ta đã khớp mô hình trên các cột đã chuẩn hóa, nên trọng số của mỗi cột số là mức thay đổi của dự đoán khi cột đó tăng một độ lệch chuẩn. Thang đo này hợp để so sánh các cột với nhau. Một tên như `màu: đỏ ↔ xanh` nghĩa là màu đỏ so với mức cơ sở là màu xanh.
"""

# %%
lh.plot_effects(w, preparation.names)

# %% [markdown]
r"""
But people want to hear "so much per square metre". Write $m_j$ and $s_j$ for the training mean and standard deviation of column $j$, and $x_j$ for its value in the original units. The model predicts

$$\hat y = w_0 + \sum_{j \ge 1} w_j\, \frac{x_j - m_j}{s_j}$$

Multiply out each term: it becomes $\frac{w_j}{s_j} x_j - \frac{w_j}{s_j} m_j$. The second part is the same for every row, so it joins the intercept:

$$\hat y = \underbrace{w_0 - \sum_{j \ge 1} \frac{w_j}{s_j}\, m_j}_{\text{new intercept}} + \sum_{j \ge 1} \underbrace{\frac{w_j}{s_j}}_{\text{new slope}} x_j$$

It is the same model, with the same predictions. If one standard deviation is 10 m² and is worth 60 million, then one square metre is worth 6 million. A category's column of 0s and 1s was never scaled, so it has $m_j = 0$ and $s_j = 1$.

### Exercise: back to the original units

Return all $d$ new weights in one array, intercept first. `means` and `spreads` hold the $m_j$ and $s_j$, so they are one shorter than `w`.
--- vi ---
Nhưng người nghe lại muốn biết "mỗi mét vuông giá bao nhiêu". Gọi $m_j$ và $s_j$ là trung bình và độ lệch chuẩn của cột $j$ trên tập huấn luyện, còn $x_j$ là giá trị của cột ấy theo đơn vị gốc. Mô hình dự đoán

$$\hat y = w_0 + \sum_{j \ge 1} w_j\, \frac{x_j - m_j}{s_j}$$

Khai triển từng số hạng, ta được $\frac{w_j}{s_j} x_j - \frac{w_j}{s_j} m_j$. Phần thứ hai ở hàng nào cũng như nhau, nên ta gộp nó vào hệ số chặn:

$$\hat y = \underbrace{w_0 - \sum_{j \ge 1} \frac{w_j}{s_j}\, m_j}_{\text{hệ số chặn mới}} + \sum_{j \ge 1} \underbrace{\frac{w_j}{s_j}}_{\text{hệ số góc mới}} x_j$$

Vẫn là mô hình ấy, với đúng những dự đoán ấy. Nếu một độ lệch chuẩn là 10 m² và đáng giá 60 triệu, thì một mét vuông đáng giá 6 triệu. Biến giả (cột chỉ gồm 0 và 1) của một hạng mục không được chuẩn hóa, nên nó có $m_j = 0$ và $s_j = 1$.

### Bài tập: trở về đơn vị gốc

Hãy trả về cả $d$ trọng số mới trong một mảng, hệ số chặn đứng đầu. `means` và `spreads` chứa các $m_j$ và $s_j$, nên chúng ngắn hơn `w` một phần tử.
"""

# %%
original_units = ...  # exercise

# %%
intercept, *slopes = lh.original_units(w, preparation.means, preparation.spreads)
print(f"{rounded(intercept):>16}  «intercept|hệ số chặn»")
for name, slope in zip(preparation.names, slopes):
    print(f"{rounded(slope):>16}  × {name}")
lh.weight_notes(X_train, preparation.names)

# %% [markdown]
r"""
Read a line like this: "of two rows that differ by one unit in this column and agree in all the others, the model predicts this much more for the higher one" (less, if the weight is negative). That describes your table. It does not say what would happen if you *changed* that column. The intercept is the prediction for a row of zeros, which is often far from any real row.

In the life expectancy table, `infant_deaths` seems to lengthen life! It nearly repeats `under_five_deaths`, and where columns do that, the bowl is nearly a trough: their weights can be huge and of opposite signs. They cancel in ordinary rows, but one typing error or filled-in gap upsets the balance and gives a wild prediction. Keep one such column, and put the others in `LEAVE_OUT`.

## 10. Predict new rows

New rows go through the same preparation and the same weights. They need the feature columns, under the same names, but no target. Until you set `NEW_FILE`, five test rows stand in for them.

A straight line goes on for ever, but the evidence for it stops where the training rows stop. Predicting beyond them is called **extrapolation**, and we flag each row that asks for it.

### Exercise: beyond the evidence

Return one True or False for each new row: True if any of its values lies below the smallest or above the largest training value of the same column.
--- vi ---
Hãy đọc mỗi dòng như sau: "nếu hai hàng chênh nhau một đơn vị ở cột này và giống nhau ở mọi cột khác, thì dự đoán cho hàng có giá trị lớn hơn sẽ cao hơn chừng này" (thấp hơn, nếu trọng số âm). Câu đó mô tả bảng dữ liệu của bạn. Nó không cho biết điều gì xảy ra nếu bạn *tác động* vào cột ấy. Hệ số chặn là dự đoán cho một hàng toàn số không, mà hàng như vậy thường khác xa mọi hàng thật.

Trong bảng tuổi thọ, `infant_deaths` lại có vẻ làm tăng tuổi thọ! Cột này gần như lặp lại `under_five_deaths`, và khi có những cột như vậy thì cái bát gần thành cái máng: trọng số của chúng có thể rất lớn và trái dấu. Ở những hàng bình thường chúng triệt tiêu nhau, nhưng chỉ một lỗi nhập liệu hay một ô được điền khuyết là mất cân bằng, và dự đoán sẽ sai rất xa. Hãy giữ một cột trong số đó, và đưa các cột còn lại vào `LEAVE_OUT`.

## 10. Dự đoán cho các hàng mới

Với các hàng mới, ta dùng lại đúng bước tiền xử lý và các trọng số đã học. Chúng cần có các cột đặc trưng với đúng tên cũ, nhưng không cần mục tiêu. Khi bạn chưa đặt `NEW_FILE`, ta mượn tạm năm hàng kiểm tra.

Đường thẳng thì kéo dài mãi, nhưng ta chỉ kiểm chứng được nó trong phạm vi các hàng huấn luyện. Dự đoán ra ngoài phạm vi đó gọi là **ngoại suy** (extrapolation), và ta sẽ đánh dấu từng hàng như vậy.

### Bài tập: ngoài phạm vi đã biết

Hãy trả về một giá trị True hoặc False cho mỗi hàng mới: True nếu hàng đó có giá trị nào nhỏ hơn giá trị nhỏ nhất, hoặc lớn hơn giá trị lớn nhất, của cùng cột trong tập huấn luyện.
"""

# %%
outside_training_range = ...  # exercise

# %%
if NEW_FILE is None:
    new_rows = test.head().drop(columns=study.target)
else:
    new_rows = lh.read_table(NEW_FILE, like=table, **NEW_OPTIONS)
    for note in new_rows.attrs["notes"]:
        print(note)

X_new = preparation.design(new_rows)
preparation.notes(new_rows)

# %%
answers = {
    f"«predicted|dự đoán» {study.target}": X_new @ w,
    "«extrapolated|ngoại suy»": lh.outside_training_range(X_train, X_new) | preparation.unseen(new_rows),
}
predictions = pd.concat([pd.DataFrame(answers, index=new_rows.index), new_rows], axis=1)
# «rounded here, but saved in full|chỉ làm tròn khi hiện, khi lưu thì không»
with pd.option_context("display.float_format", rounded, "display.show_dimensions", False):
    display(predictions.head())

# %% [markdown]
r"""
Expect a prediction to miss by about the error from section 7, and a flagged one perhaps by far more. A category that training never saw is flagged too. If time is one of your features, every forecast is flagged: the future is always beyond the evidence.

Set `SAVE_AS` to keep the predictions. An existing file is never replaced: the new one gets a number after its name. For Excel choose `.xlsx`, where a code such as `007` stays text. In a `.csv` file, text that Excel would turn into a formula or a number gets an apostrophe in front. On Colab and Binder, download the file from the file panel before you leave.
--- vi ---
Mỗi dự đoán thường sẽ lệch cỡ sai số ở mục 7, còn hàng bị đánh dấu thì có thể lệch nhiều hơn hẳn. Hàng có hạng mục chưa từng gặp lúc huấn luyện cũng bị đánh dấu. Nếu thời gian là một đặc trưng thì mọi dự báo đều bị đánh dấu: tương lai luôn nằm ngoài phạm vi đã biết.

Hãy đặt `SAVE_AS` để lưu kết quả. Tệp có sẵn không bao giờ bị ghi đè: tệp mới sẽ được thêm một con số sau tên. Nếu dùng Excel, hãy chọn `.xlsx` để những mã như `007` vẫn là chữ. Trong tệp `.csv`, đoạn chữ nào có thể bị Excel đổi thành công thức hay con số sẽ được thêm dấu nháy đơn ở đầu. Trên Colab và Binder, nhớ tải tệp về từ khung quản lý tệp trước khi rời đi.
"""

# %%
lh.save_predictions(predictions, SAVE_AS)

# %% [markdown]
r"""
## Recap

- Look at what was read, and use only columns that you will know in time.
- Split as the future will: at random, by group or by time. Learn everything, the preparation included, from the training rows.
- Report a cross-validated error in the target's units, beside the baseline's.
- Look at the residuals, read the weights with care, and distrust predictions beyond the training range.
--- vi ---
## Tóm tắt

- Xem kỹ những gì máy đọc được, và chỉ dùng các cột mà bạn đã biết giá trị vào lúc dự đoán.
- Chia dữ liệu giống lúc dùng thật: ngẫu nhiên, theo nhóm hoặc theo thời gian. Mọi thứ, kể cả tiền xử lý, đều chỉ học từ tập huấn luyện.
- Báo cáo sai số xác thực chéo theo đơn vị của mục tiêu, đặt cạnh sai số của mô hình cơ sở.
- Xem phần dư, đọc trọng số một cách thận trọng, và dè chừng những dự đoán ngoài phạm vi huấn luyện.
"""

# %%
lh.progress(13)

# %% [markdown]
r"""
## Looking back

You began with eight houses and a line drawn by hand. You turned "a good line" into the bottom of a bowl, walked down to it with the gradient, and then jumped straight there with the normal equation and the SVD. The shape of that bowl explained nearly everything: why a learning rate blows up, why scaling helps, why repeated columns leave the weights undecided, and how a penalty decides them. Then you learnt to doubt the answer, with held-out rows and with intervals.

Larger models change the formula for $\hat y$, and their bowls become landscapes. The rest carries over: a loss, a gradient, a baseline to beat, and rows that the model has never seen. A good next step is logistic regression, which predicts a yes or a no with the training loop that you wrote in [lesson 04](04_training.ipynb). A better one is to find a table that you care about, and go back to the top of this page.
--- vi ---
## Nhìn lại chặng đường

Bạn đã bắt đầu với tám căn nhà và một đường thẳng kẻ bằng tay. Bạn biến "đường thẳng tốt" thành đáy của một cái bát, lần theo gradient để đi xuống đó, rồi nhảy thẳng tới nơi bằng phương trình chuẩn và SVD. Hình dạng cái bát ấy giải thích gần như mọi chuyện: vì sao tốc độ học quá lớn gây phân kỳ, vì sao chuẩn hóa lại có ích, vì sao các cột lặp nhau khiến trọng số không xác định, và điều chuẩn giải quyết việc đó ra sao. Sau đó bạn học cách hoài nghi chính kết quả của mình, bằng các hàng giữ lại và các khoảng ước lượng.

Những mô hình lớn hơn sẽ thay công thức của $\hat y$, và cái bát trở thành cả một vùng đồi núi. Mọi thứ khác vẫn còn nguyên: một hàm mất mát, một gradient, một mô hình cơ sở cần vượt qua, và những hàng mô hình chưa từng thấy. Bước tiếp theo nên học là hồi quy logistic (logistic regression), dùng chính vòng lặp huấn luyện bạn đã viết ở [bài 04](04_training.ipynb) để trả lời những câu hỏi dạng "có hay không". Hay hơn nữa, hãy tìm một bảng dữ liệu mà bạn thật sự quan tâm, rồi quay lên đầu trang này.
"""
